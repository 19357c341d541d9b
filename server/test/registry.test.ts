import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { eq } from 'drizzle-orm';
import { activeReleases } from '../src/features/registry/tables';
import { startApp } from './support/app';
import { newDataFolder } from './support/data-folder';
import { scratchFolder } from './support/scratch';

const route = (path, gate) => ({ path, layout: 'company', access: 'company', ...gate });
const entry = (label, gate) => ({ label, path: '/x', icon: [], order: 1, ...gate });

let frontEndDir, dataDir, app;

function writeBuild(name, files) {
  const dist = path.join(frontEndDir, name, 'dist');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(path.join(dist, 'embed'), { recursive: true });
  for (const [file, content] of Object.entries(files))
    writeFileSync(path.join(dist, file), content);
}

function writeRemote(name, manifest = {}, files = {}) {
  const remote = {
    name,
    version: '1.0.0',
    contract: '^1.0.0',
    routes: [],
    nav: [],
    pages: [],
    ...manifest,
  };
  writeBuild(name, { 'remote.json': JSON.stringify(remote), 'mf-manifest.json': '{}', ...files });
}

async function restart(env) {
  await app?.close();
  app = undefined;
  app = await startApp({ frontEndDir, env: { RUBRICA_DATA_DIR: dataDir, ...env } });
  return (await app.call('GET', '/registry.json')).remotes;
}

const text = async (url) => (await app.ok('GET', url)).toString();
const beside = ({ entry }, file) => entry.replace('mf-manifest.json', file);

beforeEach(async () => {
  [frontEndDir, dataDir] = [scratchFolder(), await newDataFolder()];
  writeBuild('shell', {
    'shell.json': JSON.stringify({ version: '1.0.0', contract: '1.2.0' }),
    'index.html': 'shell %BASE%main.js nonce=%NONCE% <!--preload-->',
  });
});
afterEach(async () => {
  await app?.close();
  app = undefined;
});

test('pages get their HTML, and files are precompressed and immutable', async () => {
  writeRemote(
    'mfe-a',
    { routes: [route('/a/:id')], pages: [{ path: '/sign', html: 'sign.html' }] },
    {
      'sign.html': 'alone %BASE%sign.js',
      'a.js': 'plain',
      'a.js.br': brotliCompressSync('packed'),
    },
  );
  const [remote] = await restart();

  const page = await app.call('GET', '/a/7?x=1');
  expect(page.bytes.toString()).toContain(`href="${remote.entry}"`);
  const [, nonce] = /nonce=(\S+)/.exec(page.bytes.toString());
  expect(page.headers.get('content-security-policy')).toContain(`'nonce-${nonce}'`);
  expect(await text('/elsewhere')).not.toMatch(/preload|%/);
  expect(await text('/sign?token=a.b.cde')).toBe(`alone ${beside(remote, 'sign.js')}`);

  const fetchWith = (encoding) =>
    app.call('GET', beside(remote, 'a.js'), { headers: { 'accept-encoding': encoding } });
  const packed = await fetchWith('gzip, br');
  expect(packed.bytes.toString()).toBe('packed');
  expect(packed.headers.get('cache-control')).toContain('immutable');
  expect(packed.headers.get('content-type')).toMatch(/^text\/javascript/);
  expect((await fetchWith('gzip, br;q=0')).bytes.toString()).toBe('plain');

  for (const missing of [
    beside(remote, 'b.js'),
    beside(remote, '..%2F..%2Fsecret'),
    beside(remote, 'constructor'),
    '/main.js',
    '/api/x',
  ]) {
    expect(await app.call('GET', missing)).toMatchObject({ http: 404, code: 'not_found' });
  }
});

test('a new release moves the pointer, and an open tab still gets its old chunks', async () => {
  writeRemote('mfe-a', {}, { 'old.js': 'old' });
  writeRemote('mfe-b');
  const [before, other] = await restart();

  writeRemote('mfe-a', {}, { 'new.js': 'new' });
  const [after, otherAfter] = await restart();
  expect(after.entry).not.toBe(before.entry);
  expect(otherAfter.entry).toBe(other.entry);
  expect([await text(beside(before, 'old.js')), await text(beside(after, 'new.js'))]).toEqual([
    'old',
    'new',
  ]);

  await app.platform.db
    .update(activeReleases)
    .set({ chosenBy: 'operator' })
    .where(eq(activeReleases.name, 'mfe-a'));
  writeRemote('mfe-a', {}, { 'newer.js': 'newer' });
  expect((await restart())[0].entry).toBe(after.entry);
});

test('a remote, route or entry whose flag is off is not listed', async () => {
  writeRemote('mfe-a', {
    routes: [route('/always'), route('/chat', { flag: 'chatbot' })],
    nav: [entry('Facturación', { unlessFlag: 'chatbot' })],
  });
  writeRemote('mfe-b', { flag: 'ownFlag' });
  const summary = (remotes) =>
    remotes.map(({ name, routes, nav }) => [name, routes.length, nav.length]);

  expect(summary(await restart())).toEqual([['mfe-a', 1, 1]]);
  expect(await text('/chat')).not.toContain('preload');
  expect(summary(await restart({ RUBRICA_FLAGS: 'chatbot, ownFlag' }))).toEqual([
    ['mfe-a', 2, 0],
    ['mfe-b', 0, 0],
  ]);
});

test('start-up names a remote that does not fit the shell, and refuses half a build', async () => {
  writeRemote('mfe-a', { contract: '^1.3.0' });
  expect(await restart()).toEqual([]);
  expect(app.printed.join()).toContain(
    'mfe-a 1.0.0 needs contract ^1.3.0, but the shell offers 1.2.0',
  );

  writeRemote('mfe-a', { pages: [{ path: '/sign', html: 'sign.html' }] });
  await expect(restart()).rejects.toThrow('The build of mfe-a is incomplete: it has no sign.html');
});

test("the wallet's embed addresses follow its active release, and keep an open page's chunks", async () => {
  const release = (label, chunk) => ({
    'embed/wallet.js': label,
    'embed/mf-manifest.json': `"${label}"`,
    [`embed/${chunk}.js`]: chunk,
    'secret.js': 'not for partners',
  });
  writeRemote('mfe-wallet', {}, release('first', '1.aaaaaaaa'));
  await restart();
  writeRemote('mfe-wallet', {}, release('second', '1.bbbbbbbb'));
  await restart();

  const get = async (url) => {
    const response = await fetch(app.url + url, { headers: { origin: 'https://partner.example' } });
    const { headers } = response;
    if (!response.ok) return response.status;
    return [
      await response.text(),
      headers.get('access-control-allow-origin'),
      headers.get('cache-control'),
    ];
  };
  expect(await get('/embed/wallet.js')).toEqual(['second', '*', 'no-cache']);
  expect(await get('/embed/wallet/mf-manifest.json')).toEqual(['"second"', '*', 'no-cache']);
  expect(await get('/embed/wallet/1.aaaaaaaa.js')).toEqual([
    '1.aaaaaaaa',
    '*',
    expect.stringContaining('immutable'),
  ]);
  expect(await get('/embed/wallet/1.cccccccc.js')).toBe(404);
  expect(await get('/embed/wallet/..%2Fsecret.js')).toBe(404);

  await app.platform.db
    .update(activeReleases)
    .set({ enabled: false })
    .where(eq(activeReleases.name, 'mfe-wallet'));
  expect([await get('/embed/wallet.js'), await get('/embed/wallet/1.bbbbbbbb.js')]).toEqual([
    404, 404,
  ]);
});
