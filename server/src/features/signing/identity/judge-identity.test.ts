import { judgeIdentity } from './judge-identity';

const CURP = 'HEGG560427MVZRRL04';
const signer = { address: 'ana@example.com', rfc: null, curp: null };
const report = {
  standing: 'valid',
  verifiesIdentity: true,
  provenAddresses: [signer.address],
  document: { fields: { curp: CURP } },
};
const unread = { document: { fields: {} } };

test.each([
  ['verified', {}, {}],
  ['verified', { curp: CURP, rfc: 'HEGG560427AB1' }, { standing: 'approved' }],
  ['verified', { rfc: 'HEGX560427AB1' }, {}],
  ['verified', { rfc: 'EKU9003173C9' }, {}],
  ['wrong_person', { curp: 'CANF770131HBCSBR09' }, {}],
  ['wrong_person', { rfc: 'HEGG560428AB1' }, {}],
  ['wrong_person', { rfc: 'HEGA560427AB1' }, {}],
  ['wrong_person', { curp: CURP }, unread],
  ['wrong_person', { rfc: 'HEGG560427AB1' }, unread],
  ['wrong_person', { curp: CURP }, { ...unread, standing: 'approved', demand: null }],
  [
    'verified',
    { curp: CURP },
    { ...unread, standing: 'approved', demand: { curp: CURP, rfc: null } },
  ],
  ['wrong_person', { curp: 'X' }, { standing: 'approved', demand: { curp: 'X', rfc: null } }],
  ['in_review', {}, { standing: 'review' }],
  ['rejected', {}, { standing: 'failed' }],
  ['rejected', {}, { standing: 'rejected' }],
  ['needed', {}, { standing: 'invalidated' }],
  ['needed', {}, { standing: 'in_progress', verifiesIdentity: false }],
  ['needed', {}, { provenAddresses: ['otra@example.com'] }],
])('%s: a signer with %j and a report with %j', (state, ofSigner, ofReport) => {
  expect(judgeIdentity({ ...signer, ...ofSigner }, { ...report, ...ofReport }, false)).toBe(state);
});

test("the company's word takes the place of the address, and of nothing else", () => {
  const other = { ...report, provenAddresses: [] };
  expect(judgeIdentity(signer, other, true)).toBe('verified');
  expect(judgeIdentity(signer, { ...other, standing: 'review' }, true)).toBe('in_review');
  expect(judgeIdentity({ ...signer, curp: 'X' }, other, true)).toBe('wrong_person');
});
