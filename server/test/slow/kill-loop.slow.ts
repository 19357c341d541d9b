import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { makeMark } from '../../src/evidence/test/make-mark';
import { pdfsig, testWith } from '../../src/evidence/test/tools';
import { startApp } from '../support/app';
import { eventsOf, PASSWORD, SIGNING } from '../support/client';
import { filesUnder, until } from '../support/scratch';
import { serve } from '../support/served';

const ROUNDS = 100;
const SIGNERS = 3;
const KILL_AFTER_MS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 900 })), {
  seed: 5,
  numRuns: ROUNDS,
});

const NAMED_FILES = `
  select unnest(array[original_file, base_file]) as key from documents
  union select file from revisions
  union select unnest(array[sheet_file, xml_file, annex_file]) from evidence_issues`;

testWith('pdfsig')(
  `${ROUNDS} rounds of kill -9 under signing load lose nothing and leave nothing behind`,
  async () => {
    const server = await serve();
    const dataDir = server.env.RUBRICA_DATA_DIR;
    const file = await makeMark();
    const save = (token) =>
      server.call('POST', `${SIGNING}/sign/save/graphic`, { token, form: { file } });
    let [cutShort, storedMeanwhile] = [0, 0];

    try {
      const { email } = await server.newCompany();
      const logIn = () =>
        server.ok('POST', '/api/identity/user/login', { json: { email, password: PASSWORD } });

      for (const delay of KILL_AFTER_MS) {
        const admin = await logIn();
        const document = await server.send(admin, { signers: SIGNERS });
        const tokens = await Promise.all(document.signers.map(server.open));

        // Other documents are being stored until the very moment.
        const sent = [];
        const sending = (async () => {
          for (;;) sent.push(await server.send(admin, { sendEmailToUser: false }));
        })().catch(() => undefined);
        const saving = Promise.allSettled(tokens.map(save));
        await sleep(delay);
        await server.program.stop('SIGKILL');
        await sending;
        const acknowledged = (await saving).flatMap(
          ({ value }) => value?.payload.signatureId ?? [],
        );
        if (acknowledged.length < SIGNERS) cutShort += 1;

        await server.start();
        storedMeanwhile += sent.length;
        for (const other of sent) {
          const verdict = await server.verify(await server.current(admin, other));
          expect(verdict).toMatchObject({ integrity: 'unsigned' });
        }
        const kept = (await server.details(admin, document)).signers.map(
          ({ signature }) => signature?.id,
        );
        expect(kept).toEqual(expect.arrayContaining(acknowledged));

        // Everyone tries again, as their page would.
        await Promise.all(tokens.map(save));
        const details = await server.completed(admin, document);
        expect(eventsOf(details, 'signed')).toHaveLength(SIGNERS);
        expect(eventsOf(details, 'completed')).toHaveLength(1);
        expect(details.audit.intact).toBe(true);
        const pdf = await server.current(admin, document);
        expect(await server.verify(pdf)).toMatchObject({ integrity: 'intact', complete: true });
        expect(pdfsig(pdf).filter(({ valid }) => valid)).toHaveLength(SIGNERS);
      }
    } finally {
      await server.close('SIGKILL');
    }
    expect(cutShort).toBeGreaterThan(ROUNDS / 10);
    expect(storedMeanwhile).toBeGreaterThan(ROUNDS / 10);

    const app = await startApp({ env: { RUBRICA_DATA_DIR: dataDir } });
    try {
      const { db, jobs } = app.platform;
      await until(async () =>
        (await jobs.survey()).every(({ due, running }) => due + running === 0),
      );
      const named = (await db.execute(NAMED_FILES)).rows.map(({ key }) => key);
      const stored = (await app.storedKeys()).filter(
        (key) => !/^(installation|assets)\//.test(key),
      );
      expect(stored).toEqual(named.sort());
      expect(filesUnder(path.join(dataDir, 'files/.drafts'))).toEqual([]);
    } finally {
      await app.close();
    }
  },
  2_400_000,
);
