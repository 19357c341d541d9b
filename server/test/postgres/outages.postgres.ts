import { makePdf } from '../../src/evidence/test/make-pdf';
import { openPostgres } from '../../src/platform/database/open-postgres';
import { createLog } from '../../src/platform/log';
import { outageOf } from '../../src/platform/outage';
import { useApp } from '../support/app';
import { eventsOf, SIGNING } from '../support/client';
import { startMailbox } from '../support/mailbox';
import { settingsOf } from '../support/place';
import { newPostgresFolder } from '../support/postgres';
import { until } from '../support/scratch';
import { startWire } from '../support/wire';

const wires = {};
let company, mailbox;

const app = useApp(async () => {
  const dataDir = await newPostgresFolder();
  const { DATABASE_URL, AWS_ENDPOINT_URL } = settingsOf(dataDir);
  wires.database = await startWire(DATABASE_URL);
  wires.files = await startWire(AWS_ENDPOINT_URL);
  return {
    env: {
      RUBRICA_DATA_DIR: dataDir,
      DATABASE_URL: wires.database.url,
      AWS_ENDPOINT_URL: wires.files.url,
    },
  };
});
beforeAll(async () => (company = await app.newCompany()));
afterAll(() => Promise.all(Object.values(wires).map((wire) => wire.cut())));

test.each([
  ['database', /^La base de datos no responde/],
  ['files', /^El almacén de archivos no responde/],
])('without its %s it says so, and afterwards goes on where it was', async (part, message) => {
  const document = await app.send(company, { signers: 2 });
  await app.sign(document.signers[0]);
  const token = await app.open(document.signers[1]);
  const { total } = await app.ok('GET', `${SIGNING}/all`, company);

  await wires[part].cut();
  const form = { file: makePdf(), document: { signers: [{ index: 0 }] } };
  const answers = [
    await app.save(token),
    await app.call('POST', SIGNING, { token: company.token, form }),
    await app.call('GET', `${SIGNING}/document/${document.id}/file`, company),
  ];
  const ready = await app.call('GET', '/readyz');
  await wires[part].mend();

  for (const { http, code, payload, headers } of answers) {
    expect([http, code, headers.get('retry-after')]).toEqual([503, 'unavailable', '5']);
    expect(payload).toMatch(message);
  }
  expect(ready.http).toBe(part === 'database' ? 503 : 200);
  expect(await app.save(token)).toMatchObject({ http: 200 });
  expect(eventsOf(await app.completed(company, document), 'signed')).toHaveLength(2);
  expect(await app.verify(await app.current(company, document))).toMatchObject({
    integrity: 'intact',
    complete: true,
  });
  expect(await app.ok('GET', `${SIGNING}/all`, company)).toMatchObject({ total });
});

test('a database that falls silent is given up on, and every connection serves again afterwards', async () => {
  const { db } = app.platform;
  const fillPool = (statement) =>
    Promise.allSettled(
      Array.from({ length: 10 }, () => db.transaction((tx) => tx.execute(statement))),
    );
  await fillPool('select pg_sleep(0.5)');

  wires.database.silence();
  const [begun, answer] = await Promise.all([
    fillPool('select 1'),
    app.call('GET', `${SIGNING}/all`, company),
  ]);
  await wires.database.mend();

  expect(begun.map(({ reason }) => outageOf(reason)?.status)).toEqual(Array(10).fill(503));
  expect([answer.http, answer.code]).toEqual([503, 'unavailable']);
  // Each waits for all the others, so they pass only with the whole pool.
  const arrived = new Set();
  await Promise.all(
    Array.from({ length: 10 }, (_, number) =>
      db.transaction(() => arrived.add(number) && until(() => arrived.size === 10)),
    ),
  );
  // Sealing is a job, and the queue's connections fell silent too.
  const document = await app.finished(company);
  expect(await app.details(company, document)).toMatchObject({ status: 'completed' });
}, 180_000);

describe('a query that takes long', () => {
  async function runSlowly(statement, meanwhile = () => {}) {
    const wire = await startWire(settingsOf(await newPostgresFolder()).DATABASE_URL);
    const { db, close } = await openPostgres(wire.url, createLog('silent'));
    try {
      return await db.transaction(async (tx) => {
        meanwhile(wire);
        return (await tx.execute(statement)).rows;
      });
    } finally {
      await close();
      await wire.cut();
    }
  }

  test.concurrent('ends by itself while the server answers', async () => {
    expect(await runSlowly('select 1 as one from pg_sleep(11)')).toEqual([{ one: 1 }]);
  });

  test.concurrent('is given up on when another server has taken over', async () => {
    const failure = await runSlowly('select 1', (wire) => wire.replace()).catch((error) => error);
    expect(outageOf(failure)).toMatchObject({ status: 503 });
  });
});

describe('without its mail server', () => {
  const mailing = useApp(async () => {
    mailbox = await startMailbox();
    wires.mail = await startWire(mailbox.url);
    return { env: { SMTP_URL: wires.mail.url } };
  });
  afterAll(() => mailbox.close());

  test('it takes a document, shows that its invite has not left, and sends it afterwards', async () => {
    const sender = await mailing.newCompany();
    await wires.mail.cut();
    const document = await mailing.send(sender);
    await mailing.detailsWhen(
      sender,
      document,
      ({ signers }) => signers[0].inviteMail === 'retrying',
    );
    expect(mailbox.messages).toEqual([]);

    await wires.mail.mend();
    const { email, inviteUrl } = document.signers[0];
    expect((await mailbox.take(email)).text).toContain(inviteUrl.split('?')[0]);
    await until(
      async () => (await mailing.details(sender, document)).signers[0].inviteMail === 'sent',
    );
  });
});
