import { describeStanding } from './describe-standing';

const signer = (status, given) => ({ name: null, email: null, phone: null, status, ...given });
const named = (status, names) => names.map((name) => signer(status, { name }));

test.each([
  [
    'open',
    [
      ...named('signed', ['Ana']),
      signer('pending', { phone: '+525512345678' }),
      signer('waiting', { email: 'bo@example.com' }),
      signer('unassigned'),
    ],
    'Falta la firma de +525512345678 · Después: bo@example.com · 1 lugar sin firmante',
  ],
  ['open', named('pending', [...'ABCDEF']), 'Falta la firma de A, B, C y 3 más'],
  ['open', named('signed', ['Ana']), 'El registro de firmantes sigue abierto'],
  ['declined', [...named('pending', ['Ana']), ...named('declined', ['Bo'])], 'Lo rechazó Bo'],
])('%s: %#', (status, signers, words) => {
  expect(describeStanding({ status, signers })).toBe(words);
});
