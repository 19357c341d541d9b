import { environmentOf, signatureLines } from './format';

test('a signature shows its first 56 characters and its last 8', () => {
  const [first, second] = [`0x${'a'.repeat(26)}`, 'b'.repeat(28)];
  const signature = `${first}${second}${'c'.repeat(68)}1234561b`;
  expect(signatureLines(signature)).toEqual([first, second, '...1234561b']);
});

test.each([
  ['localhost', 'Desarrollo'],
  ['127.0.0.1', 'Desarrollo'],
  ['firma.test', 'Desarrollo'],
  ['firma.example.mx', 'Producción'],
  ['localhost.example.mx', 'Producción'],
])('%s is %s', (hostname, label) => expect(environmentOf(hostname)).toBe(label));
