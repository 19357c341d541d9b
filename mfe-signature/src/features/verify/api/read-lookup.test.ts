import { readLookup } from './read-lookup';

const HASH = '0123456789abcdef'.repeat(4);
const ID = HASH.slice(0, 32);

test.each([
  ['in capitals, with spaces around', ` ${HASH.toUpperCase()}\n`],
  ['with colons', HASH.match(/../g).join(':')],
  ['broken over two lines', `${ID}\n${ID}`],
  ['after 0x', `0x${HASH}`],
  ['from sha256sum', `${HASH}  contrato firmado.pdf`],
  ['as a public link', `https://firma.example/advanced-signature/verify?section=hash&hash=${HASH}`],
])('a hash %s', (_, typed) => {
  expect(readLookup('hash', typed)).toEqual({ value: HASH });
});

test('what is cut short, too long or not hex says which', () => {
  expect(readLookup('hash', HASH.slice(1)).problem).toMatch(/64 caracteres, y este tiene 63/);
  expect(readLookup('signature', HASH).problem).toMatch(/32 caracteres, y este tiene 64/);
  expect(readLookup('signature', `${ID} ${ID}`).problem).toMatch(/tiene 64/);
  expect(readLookup('timestamp', '../verify').problem).toMatch(/números y letras/);
});
