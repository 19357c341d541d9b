import { canProveIdentity, checkPerson, NOBODY, toPerson } from './person';

const ana = (typed) => ({ ...NOBODY, name: 'Ana', ...typed });
const EMAIL = 'ana@example.com';
const PHONE = '+525512345678';

test.each([
  [{ phone: '(55) 1234-5678' }, { phone: PHONE, channel: 'sms' }],
  [
    { phone: PHONE, channel: 'whatsapp' },
    { phone: PHONE, channel: 'whatsapp' },
  ],
  [
    { email: EMAIL, phone: PHONE },
    { email: EMAIL, phone: PHONE, channel: 'email' },
  ],
  [{ email: EMAIL, phone: ' ', channel: 'whatsapp' }, { email: EMAIL }],
])('%j is reached as %j', (typed, sent) => {
  expect(checkPerson(ana(typed), [], false)).toEqual({});
  expect(toPerson(ana(typed), false)).toEqual({ name: 'Ana', ...sent });
});

test('a signer needs an address, and a phone must be one', () => {
  expect(checkPerson(ana({}), [], false)).toEqual({ email: 'Escribe un correo o un teléfono' });
  expect(checkPerson(ana({ phone: '1234' }), [], false).phone).toMatch(/10 dígitos/);
});

test('two people share a phone only while one of them gets their codes there', () => {
  const texted = ana({ phone: '55 1234 5678' });
  const mailed = ana({ email: EMAIL, phone: PHONE });
  expect(checkPerson(mailed, [texted], false)).toEqual({});
  expect(checkPerson(texted, [mailed], false)).toEqual({});
  expect(checkPerson({ ...mailed, channel: 'whatsapp' }, [texted], false).phone).toMatch(
    /firmante 1/,
  );
});

test('an RFC or a CURP counts with an e.firma or an identity report, and not with a drawing', () => {
  expect(canProveIdentity(['graphic', 'fiel'], false)).toBe(true);
  expect(canProveIdentity(['graphic'], true)).toBe(true);
  expect(canProveIdentity(['graphic', 'block_chain'], false)).toBe(false);
});
