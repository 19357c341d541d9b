import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { simpleParser } from 'mailparser';
import { makePdf } from '../src/evidence/test/make-pdf';
import { authorityKeys } from '../src/platform/authority/tables';
import { startApp } from './support/app';
import { clientOf, eventsOf } from './support/client';
import { newDataFolder } from './support/data-folder';
import { startMailbox } from './support/mailbox';
import { runProgram, startProgram } from './support/program';
import { filesUnder, freePort, until } from './support/scratch';

// These run the built command in its own process.
let env, mailbox, api, running;

async function serve(extra) {
  const program = startProgram(['serve'], { env: { ...env, ...extra } });
  running.push(program);
  await program.ready();
  return program;
}

beforeEach(async () => {
  mailbox = await startMailbox();
  running = [];
  env = {
    PORT: String(await freePort()),
    RUBRICA_DATA_DIR: await newDataFolder(),
    SMTP_URL: mailbox.url,
  };
  api = clientOf(`http://127.0.0.1:${env.PORT}`, mailbox);
});
afterEach(async () => {
  await Promise.all(running.map((program) => program.stop('SIGKILL')));
  await mailbox.close();
});

test('kill -9 after an acknowledged signature loses nothing, and the document completes', async () => {
  let server = await serve();
  const company = await api.newCompany();
  // Big enough that its sealing is still under way when the process dies.
  const document = await api.send(company, { signers: 2, pdf: makePdf({ padding: 12_000_000 }) });
  const tokens = await Promise.all(document.signers.map(api.open));

  const acknowledged = [];
  for (const token of tokens) {
    acknowledged.push((await api.save(token)).payload);
    await server.stop('SIGKILL');
    server = await serve();
  }

  const details = await api.completed(company, document);
  expect(acknowledged.map(({ status }) => status)).toEqual(['open', 'sealing']);
  expect(details.signers.map(({ signature }) => signature.id)).toEqual(
    acknowledged.map(({ signatureId }) => signatureId),
  );
  expect(eventsOf(details, 'completed')).toHaveLength(1);
  expect(details.audit.intact).toBe(true);
  expect(await api.verify(await api.current(company, document))).toMatchObject({
    integrity: 'intact',
    complete: true,
  });
  await mailbox.take(company.email, /quedó firmado/);
}, 180_000);

test('a job that was running at kill -9 runs again after the restart', async () => {
  const server = await serve();
  const company = await api.newCompany();
  mailbox.refuse = () => {
    server.child.kill('SIGKILL');
    return 451;
  };
  const sending = api
    .send(company, { signers: [{ index: 0, email: 'ana@example.com' }] })
    .catch(() => undefined);
  await Promise.all([server.ended, sending]);

  mailbox.refuse = () => undefined;
  await serve();
  expect((await mailbox.take('ana@example.com')).subject).toContain('te pide firmar');
}, 120_000);

test('a second server on the same folder is refused, and SIGTERM lets a request finish', async () => {
  const server = await serve();
  const second = await runProgram(['serve'], { env: { ...env, PORT: String(await freePort()) } });
  expect(second).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Another Rúbrica process'),
  });

  const request = http.request(`http://127.0.0.1:${env.PORT}/api/identity/user/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(request, 'continue');
  const ended = server.stop('SIGTERM');
  await sleep(200);
  request.end(JSON.stringify({ email: 'nadie@example.com', password: 'x' }));

  const [response] = await once(request, 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toMatchObject({ code: 'user_not_found' });
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
}, 120_000);

test.each([
  ['on a laptop', {}, true],
  ['under a public URL', { RUBRICA_PUBLIC_URL: 'https://firmas.example.com' }, false],
])(
  'with no SMTP server, mail goes to a folder, and links are printed only on a laptop: %s',
  async (_, extra, isPrinted) => {
    const server = await serve({ SMTP_URL: '', ...extra });
    const company = await api.newCompany();
    const document = await api.send(company);
    await api.detailsWhen(company, document, ({ signers }) => signers[0].inviteMail === 'saved');

    const [{ inviteUrl }] = document.signers;
    const [file] = filesUnder(path.join(env.RUBRICA_DATA_DIR, 'mail'));
    expect((await simpleParser(readFileSync(file))).text).toContain(inviteUrl);
    expect(await api.call('GET', '/registry.json')).toMatchObject({
      installation: { sendsMail: false },
    });
    expect((await server.stop()).stdout.includes(inviteUrl)).toBe(isPrinted);
  },
  120_000,
);

describe('it refuses to start, and says why', () => {
  async function expectRefusal(extra, words) {
    const { code, stderr } = await runProgram(['serve'], { env: { ...env, ...extra } });
    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(stderr).not.toContain('    at ');
  }

  test('with a wrong setting', () => expectRefusal({ PORT: 'tres mil' }, 'PORT must be a number'));

  test('on a port that is taken', () =>
    expectRefusal({ PORT: new URL(mailbox.url).port }, 'is in use'));

  test('with another secret, or none', async () => {
    await expectRefusal({ RUBRICA_SECRET: 'x'.repeat(40) }, 'another RUBRICA_SECRET');
    rmSync(path.join(env.RUBRICA_DATA_DIR, 'secret'));
    await expectRefusal({}, 'holds data but no secret');
  });

  test('with a seal certificate that is not its key’s', async () => {
    const { platform, close } = await startApp({ env: { RUBRICA_DATA_DIR: env.RUBRICA_DATA_DIR } });
    const { certificate } = platform.authority.timestamp;
    await platform.db
      .update(authorityKeys)
      .set({ certificate })
      .where(eq(authorityKeys.purpose, 'seal'));
    await close();
    await expectRefusal({}, 'This installation cannot sign');
  });
});

test('mail test says whether the SMTP server took the message', async () => {
  expect(await runProgram(['mail', 'test', 'ana@example.com'], { env })).toMatchObject({ code: 0 });
  await until(() => mailbox.to('ana@example.com').length === 1);
  mailbox.refuse = () => 550;
  expect(await runProgram(['mail', 'test', 'ana@example.com'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('550'),
  });
});
