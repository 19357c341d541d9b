import { ApiError } from '@rubrica/shared/api';
import { afterReload, byConsent, haltsBatch, resultOf } from './batch';
import { canJoinBatch, loadPending, whyNotYet } from './pending';
import { prepareOne, signOne } from './sign-one';

const refusal = (code, status = 409) => new ApiError(code, code, { status });
const [READ, NEWER] = ['a'.repeat(64), 'b'.repeat(64)];

test.each([0, 100, 101, 250])('a list of %d documents is read whole', async (total) => {
  const all = Array.from({ length: total }, (_, id) => ({ id }));
  const pending = async (page, take) => ({
    items: all.slice((page - 1) * take, page * take),
    total,
  });
  expect(await loadPending({ pending })).toEqual(all);
});

test.each([
  ['document_changed', 'changed', false],
  ['document_closed', 'refused', false],
  ['fiel_wrong_person', 'refused', false],
  ['invite_invalid', 'refused', false],
  ['already_signed', 'signed', false],
  ['internal_error', 'failed', false],
  ['network', 'failed', true],
  ['fiel_revoked', 'refused', true],
  ['sitting_expired', 'refused', true],
])('%s leaves a document %s, and halts the rest: %p', (code, state, halts) => {
  expect([resultOf(refusal(code)).state, haltsBatch(refusal(code))]).toEqual([state, halts]);
});

test.each([
  [undefined, { terms: { sha256: NEWER, viewer: 'skipped', consent: 'Sin abrirlo' } }],
  [{ sha256: NEWER, viewer: 'failed' }, { terms: { viewer: 'failed', consent: 'Leí' } }],
  [{ sha256: NEWER, viewer: 'shown' }, { terms: { viewer: 'shown', consent: 'Leí' } }],
  [
    { sha256: READ, viewer: 'shown' },
    { terms: null, result: { state: 'changed' } },
  ],
])('the reading %j is reported for what it was', async (reading, item) => {
  const view = async () => ({
    document: { sha256: NEWER },
    signer: {},
    consent: 'Leí',
    consentUnseen: 'Sin abrirlo',
  });
  expect(await prepareOne(async () => ({ view }), { id: 'd1' }, reading)).toMatchObject(item);
});

test("a signature whose answer was lost is not taken for someone else's change", async () => {
  const api = {
    file: async () => ({ sha256: NEWER }),
    prepareFiel: () => Promise.reject(refusal('document_closed')),
    view: async () => ({ signer: { signedAt: '2026-03-01T18:00:00Z' } }),
  };
  const result = await signOne(async () => api, 'd1', { sha256: READ }, { fiel: {} });
  expect(result).toEqual({ state: 'signed', saved: null });
});

test('every distinct consent is shown, whatever the documents are called', () => {
  const item = (name, ending) => ({
    document: { name },
    terms: { consent: `Leí el documento «${name}».${ending}` },
    result: { state: 'waiting' },
  });
  const groups = byConsent([item('el', ''), item('«$&»', ''), item('Tres', ' Wallet.')]);
  expect(groups.map(([wording, items]) => [wording, items.length])).toEqual([
    ['Leí el documento «nombre del documento».', 2],
    ['Leí el documento «nombre del documento». Wallet.', 1],
  ]);
});

test.each([
  [true, ['signed', 'interrupted', 'waiting']],
  [false, ['signed', 'waiting', 'waiting']],
])('a reload while working is %p leaves %j, and nothing agreed to', (isWorking, states) => {
  const items = ['signed', 'waiting', 'waiting'].map((state) => ({ terms: {}, result: { state } }));
  expect(afterReload(items, isWorking)).toEqual(
    states.map((state) => ({ terms: null, result: { state } })),
  );
});

test.each([
  [null, true],
  ['verified', true],
  ['needed', false],
  ['in_progress', false],
  ['in_review', false],
  ['rejected', false],
  ['wrong_person', false],
])('with an identity that is %s, a document joins a batch: %p', (kyc, joins) => {
  const document = { kinds: ['fiel'], emptyFields: 0, kyc };
  expect([canJoinBatch(document), whyNotYet(document) === null]).toEqual([joins, joins]);
});
