import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { makeMark } from '../src/evidence/test/make-mark';
import { expireDocument } from '../src/features/signing/life/expire-document';
import { useApp } from './support/app';
import { eventsOf, newEmail, placeAt, SIGNING } from './support/client';
import { startReceiver } from './support/receiver';
import { WEBHOOK } from './support/templates';

const RUNS = process.env.RUBRICA_TEST_ALL_ROUNDS ? 150 : 24;
const ENDINGS = ['completed', 'declined', 'cancelled', 'expired'];

const app = useApp({ env: { RUBRICA_WEBHOOK_ALLOW_PRIVATE: 'true' } });

const action = fc.record({
  type: fc.oneof(
    { weight: 14, arbitrary: fc.constant('sign') },
    { weight: 4, arbitrary: fc.constantFrom('add', 'close', 'correct', 'renotify') },
    { weight: 2, arbitrary: fc.constantFrom('decline', 'cancel', 'expire') },
  ),
  seat: fc.nat(2),
  delay: fc.nat(250),
});
const scenario = fc.record({
  seats: fc.integer({ min: 1, max: 3 }),
  ordered: fc.boolean(),
  keepOpen: fc.boolean(),
  actions: fc.array(action, { minLength: 4, maxLength: 12, size: 'max' }),
});

test(
  'random, concurrent actions leave no late or out-of-order signature, and no document stuck',
  async () => {
    const [company, receiver, file] = [
      await app.newCompany(),
      await startReceiver(),
      await makeMark(),
    ];
    const post = (path, token = company.token, json) =>
      app.call('POST', `${SIGNING}/${path}`, { token, json });
    const save = (token) =>
      app.call('POST', `${SIGNING}/sign/save/graphic`, { token, form: { file } });
    await app.ok('PUT', WEBHOOK, { token: company.token, json: { webhook: receiver.url } });

    async function play({ seats, ordered, keepOpen, actions }) {
      const signers = Array.from({ length: seats }, (_, index) => ({
        index,
        email: newEmail(),
        signPlace: placeAt(index),
      }));
      const document = await app.send(company, {
        signers,
        ordered,
        keepOpen,
        sendEmailToUser: false,
      });
      const { id } = document;
      const tokens = await Promise.all(document.signers.map(app.open));
      const acts = {
        sign: (seat) => save(tokens[seat]),
        decline: (seat) => post('sign/decline', tokens[seat]),
        cancel: () => post(`document/${id}/cancel`),
        add: () => post(`signer/add/${id}`, undefined, { email: newEmail() }),
        close: () => post(`signer/close/${id}`),
        renotify: () => post(`invite/renotify/all-pending/${id}`),
        correct: (seat) =>
          post(`signer/correct/${id}/${document.signers[seat].id}`, undefined, {
            email: newEmail(),
          }),
        // The deadline passes, and its job comes a little later, as it does in life.
        async expire() {
          const now = app.platform.clock().toISOString();
          await app.platform.db.execute(
            sql`update documents set expires_at = ${now} where id = ${id} and expires_at is null`,
          );
          await sleep(60);
          await expireDocument(app.platform, { companyId: company.id, documentId: id });
          return { http: 200 };
        },
      };
      const answers = await Promise.all(
        actions.map(({ type, seat, delay }) => sleep(delay).then(() => acts[type](seat % seats))),
      );
      expect(answers.filter(({ http }) => http >= 500)).toEqual([]);

      // Whatever is still open must be possible to finish.
      const left = await app.details(company, document);
      if (left.status === 'open') {
        await post(`signer/close/${id}`);
        for (const [at, signer] of left.signers.entries()) {
          if (signer.signedAt) continue;
          const hasSameLink = signer.inviteUrl === document.signers[at]?.inviteUrl;
          expect((await save(hasSameLink ? tokens[at] : await app.open(signer))).http).toBe(200);
        }
      }
      const details = await app.detailsWhen(company, document, ({ status }) =>
        ENDINGS.includes(status),
      );
      return {
        details,
        acknowledged: answers.flatMap(({ payload }) => payload?.signatureId ?? []),
      };
    }

    async function check(plan) {
      const { details, acknowledged } = await play(plan);
      const endings = details.audit.events.filter(({ type }) => ENDINGS.includes(type));
      const signed = eventsOf(details, 'signed');
      const people = signed.map(({ signerId }) =>
        details.signers.find(({ id }) => id === signerId),
      );
      expect(endings.map(({ type }) => type)).toEqual([details.status]);
      expect(signed.filter(({ sequence }) => sequence > endings[0].sequence)).toEqual([]);
      expect(signed.map(({ data }) => data.signatureId)).toEqual(
        expect.arrayContaining(acknowledged),
      );
      expect(signed.map(({ actor }) => actor)).toEqual(people.map(({ email }) => email));
      expect(new Set(people).size).toBe(people.length);
      if (plan.ordered) expect(people).toEqual(details.signers.slice(0, people.length));
      if (details.status === 'completed') expect(people).toHaveLength(details.signers.length);

      const { signatures } = await app.verify(await app.current(company, details));
      expect(signatures.filter(({ kind, intact }) => kind === 'graphic' && intact)).toHaveLength(
        signed.length,
      );
      const log = await app.ok(
        'GET',
        `${WEBHOOK}/deliveries?search=${details.id}&take=100`,
        company,
      );
      expect(log.items.map(({ type }) => type).sort()).toEqual(
        [...signed, ...endings].map(({ type }) => `document.${type}`).sort(),
      );
      expect(details.audit.intact).toBe(true);
      return details.status;
    }

    const plans = fc.sample(fc.noBias(scenario), { seed: 5, numRuns: RUNS });
    const outcomes = [];
    try {
      for (let at = 0; at < plans.length; at += 3) {
        outcomes.push(...(await Promise.all(plans.slice(at, at + 3).map(check))));
      }
    } finally {
      await receiver.close();
    }
    // Timing decides each outcome, so only this much is certain of the sample.
    expect(outcomes).toContain('completed');
    expect(outcomes.filter((status) => status !== 'completed')).not.toEqual([]);
  },
  RUNS * 10_000,
);
