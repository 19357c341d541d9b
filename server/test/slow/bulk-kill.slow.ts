import { clientOf, PASSWORD, SIGNING } from '../support/client';
import { newDataFolder } from '../support/data-folder';
import { startMailbox } from '../support/mailbox';
import { startProgram } from '../support/program';
import { freePort, until } from '../support/scratch';
import { BULK, bulkWhen, newTemplate, uploadSheet } from '../support/templates';

const ROWS = 1000;

test('a bulk send of 1,000 rows, killed half way, ends with 1,000 documents while others sign', async () => {
  const mailbox = await startMailbox();
  const env = {
    PORT: String(await freePort()),
    RUBRICA_DATA_DIR: await newDataFolder(),
    RUBRICA_RATE_LIMITS: 'off',
    SMTP_URL: mailbox.url,
  };
  const api = clientOf(`http://127.0.0.1:${env.PORT}`, mailbox);
  let server = startProgram(['serve'], { env });

  try {
    await server.ready();
    const [lender, other] = [await api.newCompany(), await api.newCompany()];
    const rows = Array.from({ length: ROWS }, (_, at) => `cliente${at}@example.com,${at},r${at}`);
    const sheet = ['Correo,Monto,Referencia', ...rows].join('\n');
    const bulk = await uploadSheet(api, lender, await newTemplate(api, lender), sheet);
    await api.ok('POST', `${BULK}/${bulk.id}/start`, lender);

    async function reach(sent) {
      for (const company of [lender, other]) {
        const json = { email: company.email, password: PASSWORD };
        Object.assign(company, await api.ok('POST', '/api/identity/user/login', { json }));
      }
      return bulkWhen(api, lender, bulk, ({ counts }) => counts.sent >= sent);
    }

    for (let sent = 50; sent < ROWS; sent += 50) {
      await reach(sent);
      if (sent === 100) {
        expect((await api.finished(other, { signers: 2 })).status).toBe('completed');
        expect((await reach(0)).status).toBe('sending');
      }
      if (sent === 500 || sent === 750) {
        await server.stop('SIGKILL');
        server = startProgram(['serve'], { env });
        await server.ready();
      }
    }
    const { counts } = await bulkWhen(api, lender, bulk, ({ status }) => status === 'finished');
    expect(counts).toEqual({ sent: ROWS, ready: 0, invalid: 0, failed: 0 });

    const exported = (await api.ok('GET', `${SIGNING}/all/export`, lender)).toString();
    const references = exported.match(/,r\d+,/g);
    expect([references.length, new Set(references).size]).toEqual([ROWS, ROWS]);
    expect((await api.ok('GET', `${SIGNING}/all`, lender)).total).toBe(ROWS);
    const invited = () =>
      new Set(mailbox.messages.flatMap(({ rcpt }) => rcpt.match(/^cliente.*/) ?? []));
    await until(() => invited().size === ROWS, 'every invite');
  } finally {
    await server.stop('SIGKILL');
    await mailbox.close();
  }
}, 1_200_000);
