import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { clientOf, eventsOf, PASSWORD } from '../support/client';
import { newDataFolder } from '../support/data-folder';
import { startMailbox } from '../support/mailbox';
import { startProgram } from '../support/program';
import { freePort } from '../support/scratch';

const ROUNDS = 20;
const KILL_AFTER_MS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1200 })), {
  seed: 5,
  numRuns: ROUNDS,
});

test(`${ROUNDS} rounds of kill -9 under signing load lose no acknowledged signature`, async () => {
  const mailbox = await startMailbox();
  const env = {
    PORT: String(await freePort()),
    RUBRICA_DATA_DIR: await newDataFolder(),
    SMTP_URL: mailbox.url,
  };
  const api = clientOf(`http://127.0.0.1:${env.PORT}`, mailbox);
  let server = startProgram(['serve'], { env });

  try {
    await server.ready();
    const { email } = await api.newCompany();

    for (const delay of KILL_AFTER_MS) {
      const admin = await api.ok('POST', '/api/identity/user/login', {
        json: { email, password: PASSWORD },
      });
      const document = await api.send(admin, { signers: 5 });
      const tokens = await Promise.all(document.signers.map(api.open));

      const saving = Promise.allSettled(tokens.map((token) => api.save(token)));
      await sleep(delay);
      await server.stop('SIGKILL');
      const acknowledged = (await saving).flatMap(({ value }) => value?.payload.signatureId ?? []);

      server = startProgram(['serve'], { env });
      await server.ready();
      const kept = (await api.details(admin, document)).signers.map(
        ({ signature }) => signature?.id,
      );
      expect(kept).toEqual(expect.arrayContaining(acknowledged));

      // Everyone tries again, as their page would.
      await Promise.all(tokens.map((token) => api.save(token)));
      const details = await api.completed(admin, document);
      expect([eventsOf(details, 'signed').length, eventsOf(details, 'completed').length]).toEqual([
        5, 1,
      ]);
      expect(details.audit.intact).toBe(true);
      expect(await api.verify(await api.current(admin, document))).toMatchObject({
        integrity: 'intact',
        complete: true,
      });
    }
  } finally {
    await server.stop('SIGKILL');
    await mailbox.close();
  }
}, 1_200_000);
