import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createAuthority } from '../src/evidence';
import { makePdf } from '../src/evidence/test/make-pdf';
import { startApp } from './support/app';
import { newEmail, placeAt } from './support/client';
import { runProgram } from './support/program';
import { scratchFolder } from './support/scratch';

const cwd = scratchFolder();
let dataDir;
const verify = (args, env) => runProgram(['verify', ...args], { cwd, env });

// The server is stopped before any test runs.
beforeAll(async () => {
  const app = await startApp();
  const company = await app.newCompany();
  const signers = ['Oldřich Vaněk', 'Ana Muñoz'].map((name, index) => ({
    index,
    name,
    email: newEmail(),
    signPlace: placeAt(index),
  }));
  const document = await app.send(company, { signers });
  await app.sign(document.signers[0]);
  const partial = await app.current(company, document);
  await app.sign(document.signers[1]);
  await app.completed(company, document);
  const final = await app.current(company, document);
  const root = await app.ok('GET', '/api/contracts/trust/root.pem');
  dataDir = app.config.dataDir;
  await app.close();

  const files = {
    'final.pdf': final,
    'partial.pdf': partial,
    'changed.pdf': Buffer.from(final.toString('latin1').replace('Contrato', 'Kontrato'), 'latin1'),
    'extended.pdf': Buffer.concat([final, Buffer.from('una nota al final')]),
    'unsigned.pdf': makePdf(),
    'letter.txt': 'No soy un PDF',
    'root.pem': root,
    'windows.pem': `\ufeff${root.toString().replaceAll('\n', '\r\n')}`,
    'utf16.pem': Buffer.from(`\ufeff${root}`, 'utf16le'),
    'other.pem': (await createAuthority({ operator: '127.0.0.1', now: new Date() })).root
      .certificate,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(cwd, name), content);
}, 120_000);

test('it says in plain words who signed', async () => {
  const { code, stdout } = await verify(['final.pdf', '--trust', 'root.pem']);
  expect(code).toBe(0);
  for (const words of ['Oldřich Vaněk', 'Ana Muñoz', String(new Date().getFullYear())])
    expect(stdout).toContain(words);
});

test.each([
  ['final.pdf', 'windows.pem', 0, { integrity: 'intact', complete: true, trusted: true }],
  ['final.pdf', 'utf16.pem', 0, { trusted: true }],
  ['final.pdf', 'other.pem', 3, { integrity: 'intact', trusted: false }],
  ['partial.pdf', 'root.pem', 1, { integrity: 'intact', complete: false }],
  ['changed.pdf', 'root.pem', 1, { integrity: 'broken' }],
  ['extended.pdf', 'root.pem', 1, { integrity: 'modified' }],
  ['unsigned.pdf', 'root.pem', 1, { integrity: 'unsigned' }],
  ['letter.txt', 'root.pem', 2, { error: 'not_pdf' }],
])('%s under %s exits %i', async (file, root, code, verdict) => {
  const result = await verify([file, '--trust', root, '--json']);
  expect([result.code, JSON.parse(result.stdout)]).toMatchObject([code, verdict]);
});

test('with no --trust it trusts its own installation, never a root that came with the PDF', async () => {
  cpSync(path.join(cwd, 'root.pem'), path.join(cwd, 'data', 'root.pem'));
  writeFileSync(path.join(cwd, '.env'), `RUBRICA_DATA_DIR=${dataDir}`);
  expect((await verify(['final.pdf'])).code).toBe(3);
  expect((await verify(['final.pdf'], { RUBRICA_DATA_DIR: dataDir })).code).toBe(0);
});

test.each([
  [['absent.pdf'], 'absent.pdf'],
  [['final.pdf', '--trust', 'letter.txt'], 'Cannot trust letter.txt'],
  [['final.pdf', '--trsut', 'root.pem'], '--trsut'],
  [[], 'Usage'],
])('%j exits 2 and names the cause', async (args, words) => {
  expect(await verify(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
});
