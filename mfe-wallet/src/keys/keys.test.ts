import { walletTypedData } from '@rubrica/shared/contracts';
import { createHash } from 'node:crypto';
import { accountFromKey, accountFromPhrase, createAccount } from './accounts';
import { checkSignature, digestOf, signWithKey } from './signatures';

const PHRASE = `${'test '.repeat(11)}junk`;
const account = accountFromPhrase(PHRASE);
const typedData = walletTypedData(createHash('sha256').update('abc').digest('hex'));

test('the EIP-712 vector', () => {
  expect(account.address).toBe('0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266');
  expect(digestOf(typedData)).toBe(
    '0x9dba0bdfbaa155333b792f2174efc9a9e692653d5cc54fc4a32167be583d2614',
  );
});

test('a phrase is read as people write it down', () => {
  const words = [...Array(11).fill('Abandon'), 'ABOUT'];
  const numbered = words.map((word, index) => `${index + 1}. ${word},\r\n`).join('');
  for (const phrase of [words.join(' ').toLowerCase(), `\ufeff ${numbered}`]) {
    expect(accountFromPhrase(phrase).address).toBe('0x9858EfFD232B4033E47d90003D41EC34EcaEda94');
  }
});

test('a phrase copied from two columns is read in the order of its numbers', () => {
  // Row by row, these words are also a valid phrase, of another account.
  const words = 'slot pave hammer radio sea angry universe ribbon layer warm glory loyal'.split(
    ' ',
  );
  const rows = [0, 1, 2, 3, 4, 5].map((row) => [row, row + 6]);
  const copied = rows
    .map((row) => row.map((at) => `${at + 1}. ${words[at]}`).join('\t'))
    .join('\n');
  const inOrder = accountFromPhrase(words.join(' '));
  expect(accountFromPhrase(copied.replace(/\d/g, ''))).not.toEqual(inOrder);
  expect(accountFromPhrase(copied)).toEqual(inOrder);
});

test.each([
  ['abandon '.repeat(12), /revisa las palabras y su orden/],
  ['abandon '.repeat(13), /y tiene 13$/],
  ['', /y tiene 0$/],
  [PHRASE.replace('junk', 'ñandú'), /^La palabra 12 no está/],
])('the phrase "%s" is refused', (phrase, message) => {
  expect(() => accountFromPhrase(phrase)).toThrow(message);
});

test('a key is read with or without 0x, quotes and spaces', () => {
  const digits = account.privateKey.slice(2);
  for (const text of [digits, ` 0X${digits.toUpperCase()}\n`, `"0x${digits}"`]) {
    expect(accountFromKey(text)).toEqual(account);
  }
});

test.each(['', account.address, '0'.repeat(64), 'f'.repeat(64), 'g'.repeat(64)])(
  'the key "%s" is refused without being quoted',
  (text) => expect(() => accountFromKey(text)).toThrow(/^La clave privada no es válida$/),
);

test('each created account is new', () => {
  expect(createAccount().address).not.toBe(createAccount().address);
});

test("a hardware wallet's 00 and 01 become 1b and 1c", () => {
  const endings = new Set();
  for (const digit of '01234567') {
    const data = walletTypedData(digit.repeat(64));
    const signature = signWithKey(account.privateKey, data);
    const ending = signature.endsWith('1b') ? '00' : '01';
    endings.add(ending);
    expect(checkSignature(signature.slice(0, -2) + ending, data, account.address)).toBe(signature);
  }
  expect(endings.size).toBe(2);
});

test('a signature of another document or account is refused', () => {
  const signature = signWithKey(account.privateKey, typedData);
  const other = walletTypedData('0'.repeat(64));
  expect(() => checkSignature(signature, other, account.address)).toThrow(/no corresponde/);
  expect(() => checkSignature(signature, typedData, createAccount().address)).toThrow(
    /no corresponde/,
  );
});

test.each([null, {}, '0x', `0x${'00'.repeat(65)}`, `0x${'ab'.repeat(200)}`])(
  '%p is no signature',
  (answer) => {
    expect(() => checkSignature(answer, typedData, account.address)).toThrow(
      /no podemos comprobar/,
    );
  },
);
