import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { reports } from '../src/features/kyc/tables';
import { documents, signatures, signers } from '../src/features/signing/tables';
import { deliveries } from '../src/features/webhooks/tables';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock';
import { mergeTallies } from '../src/features/signing/tallies/merge-tallies';
import { useApp } from './support/app';
import { SIGNING } from './support/client';
import { WEBHOOK } from './support/templates';

const STATISTIC = '/api/contracts/company/statistic';
const REPORTS = '/api/identity/services/reports';
/** Later than the installation's certificates begin, and just after clocks went back in Tijuana. */
const NOW = Date.parse('2037-11-21T03:00:00Z');

// Each zone's clock by hand, so that the count shares no calendar code with the server.
const OFFSETS = {
  'America/Mexico_City': () => -6,
  'America/Tijuana': (time) => (time < Date.parse('2037-11-01T09:00:00Z') ? -7 : -8),
  'Asia/Kathmandu': () => 5.75,
};
const dayOf = (time, zone) =>
  new Date(+time + OFFSETS[zone](+time) * HOUR).toISOString().slice(0, 10);

const STATUSES = ['open', 'sealing', 'completed', 'declined', 'cancelled', 'expired'];
const KINDS = ['graphic', 'fiel', 'block_chain'];
const STANDINGS = ['in_progress', 'valid', 'review', 'failed', 'approved', 'invalidated'];

/** On a midnight of one of the zones, a millisecond before it, or anywhere. */
const instants = fc
  .tuple(
    fc.integer({ min: 5, max: 45 }),
    fc.constantFrom(6, 7, 8, 18.25),
    fc.oneof(fc.constantFrom(0, -1), fc.nat(DAY)),
  )
  .map(([daysAgo, hour, shift]) => new Date(NOW - 3 * HOUR - daysAgo * DAY + hour * HOUR + shift));
const sample = (shape, numRuns) =>
  fc.sample(fc.record(shape), { seed: 7, numRuns, unbiased: true });

const PLANS = sample(
  {
    isOurs: fc.constantFrom(true, true, true, false),
    createdAt: instants,
    status: fc.constantFrom(...STATUSES, 'completed', 'open'),
    signed: fc.array(
      fc.record({ kind: fc.constantFrom(...KINDS), seconds: fc.nat((3 * DAY) / SECOND) }),
      { maxLength: 3 },
    ),
    hoursLeft: fc.constantFrom(null, 1, 71, 73, 500),
    hasBounced: fc.constantFrom(true, false, false),
    sealingFailures: fc.nat(1),
  },
  240,
).map((plan) => ({
  ...plan,
  completedAt: plan.status === 'completed' ? new Date(+plan.createdAt + 3 * DAY) : null,
}));

const CHECKS = sample(
  {
    isOurs: fc.boolean(),
    createdAt: instants,
    standing: fc.constantFrom(...STANDINGS),
    isHidden: fc.constantFrom(true, false, false, false),
  },
  200,
);

const app = useApp({ start: NOW });
const statistic = (caller, query = '') => app.ok('GET', `${STATISTIC}?${query}`, caller);
const setZone = (timeZone) =>
  app.ok('PUT', '/api/identity/company/profile', { token: ours.token, json: { timeZone } });
const signedAtOf = ({ createdAt }, { seconds }) => new Date(+createdAt + seconds * SECOND);
const countOf = (list, isCounted) => list.filter(isCounted).length;
let ours, theirs, real;

/** Copies of the rows of one really signed document and one real report, at other times. */
beforeAll(async () => {
  const { db } = app.platform;
  [ours, theirs, real] = [await app.newCompany(), await app.newCompany(), await app.newCompany()];
  real.before = await statistic(real);
  const sent = await app.send(real);
  app.travel(2 * MINUTE);
  await app.sign(sent.signers[0]);
  real.details = await app.completed(real, sent);
  await app.ok('POST', '/api/identity/services/report', real);
  const [document] = await db.select().from(documents).where(eq(documents.id, sent.id));
  const [[signer], [signature], [report]] = [
    await db.select().from(signers),
    await db.select().from(signatures),
    await db.select().from(reports),
  ];
  const companyOf = ({ isOurs }) => (isOurs ? ours.id : theirs.id);

  await db.insert(documents).values(
    PLANS.map((plan, at) => ({
      ...document,
      id: `d${at}`,
      companyId: companyOf(plan),
      status: plan.status,
      createdAt: plan.createdAt,
      completedAt: plan.completedAt,
      sealingFailures: plan.sealingFailures,
      expiresAt: plan.hoursLeft && new Date(NOW + plan.hoursLeft * HOUR),
      undelivered: plan.hasBounced ? [{ kind: 'invite', state: 'failed' }] : [],
    })),
  );
  const marks = PLANS.flatMap((plan, at) =>
    plan.signed.map((mark, index) => ({
      id: `s${at}-${index}`,
      signerId: `s${at}-${index}`,
      documentId: `d${at}`,
      companyId: companyOf(plan),
      index,
      email: `s${index}@example.com`,
      address: `s${index}@example.com`,
      kind: mark.kind,
      signedAt: signedAtOf(plan, mark),
    })),
  );
  await db.insert(signers).values(marks.map((mark) => ({ ...signer, ...mark })));
  await db.insert(signatures).values(marks.map((mark) => ({ ...signature, ...mark })));
  await db.insert(reports).values(
    CHECKS.map((check, at) => ({
      ...report,
      ...check,
      id: `r${at}`,
      companyId: companyOf(check),
      hiddenAt: check.isHidden ? new Date(NOW) : null,
    })),
  );
  const events = [
    [ours, 'document.signed', 'failed'],
    [ours, 'document.completed', 'failed'],
    [ours, 'document.signed', 'retrying'],
    [ours, 'document.signed', 'delivered'],
    [ours, 'webhook.test', 'failed'],
    [theirs, 'document.signed', 'failed'],
  ];
  const times = { createdAt: new Date(NOW), retryUntil: new Date(NOW) };
  await db.insert(deliveries).values(
    events.map(([{ id }, type, state], at) => ({
      id: `w${at}`,
      companyId: id,
      type,
      state,
      body: '{}',
      attempts: [],
      turn: 0,
      ...times,
    })),
  );
});

const ourPlans = PLANS.filter(({ isOurs }) => isOurs);
const ourChecks = CHECKS.filter(
  ({ isOurs, isHidden, standing }) => isOurs && !isHidden && standing !== 'invalidated',
);

test.each(Object.keys(OFFSETS))(
  'in %s, the figures and their lists equal a count by hand',
  async (zone) => {
    await setZone(zone);
    const [from, to] = ['2037-10-20', '2037-11-10'];
    const days = Array.from({ length: 22 }, (_, at) =>
      new Date(Date.parse(from) + at * DAY).toISOString().slice(0, 10),
    );
    const isOn = (time, day) => time !== null && dayOf(time, zone) === day;
    const isInside = (time) => days.some((day) => isOn(time, day));
    const sent = ourPlans.filter(({ createdAt }) => isInside(createdAt));
    const marksOf = (plan) => plan.signed.filter((mark) => isInside(signedAtOf(plan, mark)));
    const marks = ourPlans.flatMap(marksOf);
    const waits = marks.map(({ seconds }) => seconds).sort((first, second) => first - second);
    const started = ourChecks.filter(({ createdAt }) => isInside(createdAt));
    const tally = (keys, list, name) =>
      Object.fromEntries(keys.map((key) => [key, countOf(list, (item) => item[name] === key)]));
    expect(Math.min(sent.length, marks.length, started.length)).toBeGreaterThan(20);

    const answer = await statistic(ours, `from=${from}&to=${to}`);
    await mergeTallies(app.platform.db);
    expect(await statistic(ours, `from=${from}&to=${to}`)).toEqual(answer);
    expect(answer.documents).toEqual({
      sent: sent.length,
      byStatus: tally(STATUSES, sent, 'status'),
      completionRate: countOf(sent, ({ status }) => status === 'completed') / sent.length,
      completed: countOf(ourPlans, ({ completedAt }) => isInside(completedAt)),
      signaturesByKind: tally(KINDS, marks, 'kind'),
      medianSecondsToSign: Math.round(
        (waits[(waits.length - 1) >> 1] + waits[waits.length >> 1]) / 2,
      ),
      days: days.map((day) => ({
        day,
        sent: countOf(ourPlans, ({ createdAt }) => isOn(createdAt, day)),
        completed: countOf(ourPlans, ({ completedAt }) => isOn(completedAt, day)),
      })),
    });
    expect(answer.verifications).toEqual({
      started: started.length,
      byStanding: tally([...new Set(started.map(({ standing }) => standing))], started, 'standing'),
      days: days.map((day) => ({
        day,
        started: countOf(started, ({ createdAt }) => isOn(createdAt, day)),
      })),
    });

    const listed = async (path, filter = '') =>
      (
        await app.ok(
          'GET',
          `${path}?page=1&take=1&from=${from}&to=${to}&timeZone=${zone}&${filter}`,
          ours,
        )
      ).total;
    expect(await listed(`${SIGNING}/all`)).toBe(sent.length);
    expect(await listed(`${SIGNING}/all`, 'dated=completed')).toBe(answer.documents.completed);
    expect(await listed(`${SIGNING}/all`, 'dated=signed&kind=fiel')).toBe(
      countOf(ourPlans, (plan) => marksOf(plan).some(({ kind }) => kind === 'fiel')),
    );
    expect(await listed(REPORTS)).toBe(started.length);
  },
);

test('what needs attention equals a count by hand, and its lists', async () => {
  const isFresh = ({ status, completedAt }) =>
    status === 'open' || completedAt > NOW - 7 * DAY + HOUR;
  const ofDocuments = {
    expiring: countOf(
      ourPlans,
      ({ status, hoursLeft }) => status === 'open' && [1, 71].includes(hoursLeft),
    ),
    undelivered: countOf(ourPlans, (plan) => plan.hasBounced && isFresh(plan)),
    stuck: countOf(
      ourPlans,
      ({ status, sealingFailures }) => status === 'sealing' && sealingFailures,
    ),
  };
  expect((await statistic(ours)).attention).toEqual({
    ...ofDocuments,
    toReview: countOf(ourChecks, ({ standing }) => standing === 'review'),
    retryingWebhooks: 1,
    failedWebhooks: 2,
  });
  const failed = await app.ok('GET', `${WEBHOOK}/deliveries?state=failed&without=tests`, ours);
  expect(failed.total).toBe(2);
  for (const [name, count] of Object.entries(ofDocuments)) {
    expect(count).toBeGreaterThan(0);
    expect((await app.ok('GET', `${SIGNING}/all?take=1&attention=${name}`, ours)).total).toBe(
      count,
    );
  }
});

test("the lists' totals follow each change of status, merged or not", async () => {
  const { db } = app.platform;
  async function expectCounted() {
    const { rows } = await db.execute(
      `select status from documents where company_id = '${theirs.id}'`,
    );
    for (const status of ['', ...STATUSES]) {
      const { total } = await app.ok('GET', `${SIGNING}/all?take=1&status=${status}`, theirs);
      expect([status, total]).toEqual([
        status,
        countOf(rows, (row) => !status || row.status === status),
      ]);
    }
  }
  await mergeTallies(db);
  const { id } = await app.send(theirs, { sendEmailToUser: false });
  await expectCounted();
  await app.ok('POST', `${SIGNING}/document/${id}/cancel`, theirs);
  await expectCounted();
  await mergeTallies(db);
  await expectCounted();
  const repeated = 'select from document_tallies group by company_id, quarter having count(*) > 1';
  expect((await db.execute(repeated)).rows).toEqual([]);
});

test.each([
  ['documents', `${SIGNING}/all?from=1970-01-01`],
  ['reports', `${REPORTS}?`],
])('a list of %s stops counting where asked, and its pages stay the same', async (_, path) => {
  const read = (query) => app.ok('GET', `${path}&take=2&${query}`, ours);
  const { total } = await read('page=1');
  expect(total).toBeGreaterThan(10);

  for (const [page, countUpTo, counted] of [
    [1, 5, { total: 5, hasMore: true }],
    [4, 5, { total: 8, hasMore: true }],
    [2, total - 1, { total: total - 1, hasMore: true }],
    [2, total, { total }],
    [Math.ceil(total / 2), 1, { total }],
    [total, 1, { total }],
  ]) {
    const whole = await read(`page=${page}`);
    expect(whole.total).toBe(total);
    expect(await read(`page=${page}&countUpTo=${countUpTo}`)).toEqual({ ...whole, ...counted });
  }
});

test("with no period it covers 30 days up to the company's today, and refuses a senseless one", async () => {
  await setZone('America/Mexico_City');
  expect(await statistic(ours)).toMatchObject({
    from: '2037-10-22',
    to: '2037-11-20',
    timeZone: 'America/Mexico_City',
  });
  const periods = [
    'from=2037-11-02&to=2037-11-01',
    'from=2024-01-01',
    'from=2037-02-30',
    'to=0000-01-05',
    'from=9999-12-30&to=9999-12-31',
  ];
  for (const query of periods) {
    expect([query, (await app.call('GET', `${STATISTIC}?${query}`, ours)).http]).toEqual([
      query,
      400,
    ]);
  }
});

test('a new company starts at nothing, and each thing that it does is counted and ticked', async () => {
  expect(real.before.documents).toMatchObject({
    sent: 0,
    completionRate: null,
    medianSecondsToSign: null,
  });
  expect(Object.values(real.before.checklist)).toEqual(Array(7).fill(false));

  const headers = { 'x-api-key': real.keys.public_key, 'x-api-secret': real.keys.secret_key };
  const { documents: figures } = await statistic({ headers });
  const waited = Date.parse(real.details.signers[0].signedAt) - Date.parse(real.details.createdAt);
  expect(figures).toMatchObject({ sent: 1, completionRate: 1, signaturesByKind: { graphic: 1 } });
  expect(Math.abs(figures.medianSecondsToSign - waited / SECOND)).toBeLessThanOrEqual(0.5);

  const [sender, reviewer] = [
    await app.newMember(real, 'sender'),
    await app.newMember(real, 'reviewer'),
  ];
  const ticks = { sent: true, signed: true, verified: true, api: true, team: true };
  expect((await statistic(real)).checklist).toEqual({ ...ticks, profile: false, totp: false });
  expect(await statistic(sender)).toMatchObject({ documents: { sent: 1 }, verifications: null });
  expect((await statistic(sender)).attention).toEqual({ expiring: 0, undelivered: 0, stuck: 0 });
  expect(await statistic(reviewer)).toMatchObject({
    documents: null,
    verifications: { started: 1 },
  });
  expect((await statistic(reviewer)).attention).toEqual({ toReview: 0 });
});
