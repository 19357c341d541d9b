import { setTimeout as sleep } from 'node:timers/promises';
import { makeMark } from '../src/evidence/test/make-mark';
import { SIGNING } from '../test/support/client';
import { serve } from '../test/support/served';
import { knownMiss, ms, quantile, row, timeOf } from './report';

const SIGNERS = 50;

export async function benchSigners() {
  console.log(`\n${SIGNERS} signers at once, each on a document of their own\n`);
  const app = await serve({ flags: [] });
  try {
    const company = await app.newCompany();
    const watched = await app.finished(company);
    const file = await makeMark();

    async function p95During(work: Promise<unknown>) {
      // On a timer, and not one after another, so that a stall counts for as long as it lasts.
      const waits: Promise<number>[] = [];
      const done = work.then(() => true);
      while (!(await Promise.race([done, sleep(50)]))) {
        waits.push(
          timeOf(() => app.ok('GET', `${SIGNING}/document/${watched.id}/status`, company)),
        );
      }
      return quantile(await Promise.all(waits), 0.95);
    }

    /** From asking for the code to the completed document. Any refusal throws. */
    async function rush() {
      const documents = [];
      for (let made = 0; made < SIGNERS; made += 1) documents.push(await app.send(company));
      await Promise.all(documents.map(({ signers }) => app.mailbox.take(signers[0].email)));
      const start = performance.now();
      const all = Promise.allSettled(
        documents.map(async ({ signers: [signer] }) => {
          const token = await app.open(signer);
          await app.ok('POST', `${SIGNING}/sign/save/graphic`, { token, form: { file } });
          await app.mailbox.take(signer.email, /quedó firmado/);
        }),
      );
      const busy = await p95During(all);
      const errors = (await all).filter(({ status }) => status === 'rejected').length;
      return { busy, errors, time: performance.now() - start };
    }

    const first = await rush();
    await sleep(3000);
    const idle = await p95During(sleep(5000));
    const { busy, errors, time } = await rush();
    row('Errors, in two rushes', String(first.errors + errors), first.errors + errors === 0);
    row('From the first code to the last final copy', ms(time));
    row(
      `A status call's p95: ${ms(busy)}, against ${ms(idle)} idle`,
      `${(busy / idle).toFixed(1)} times`,
      busy < 10 * idle,
    );
    knownMiss(
      'The same in the first rush after a start',
      `${(first.busy / idle).toFixed(1)} times`,
      first.busy < 10 * idle,
    );
  } finally {
    await app.close();
  }
}
