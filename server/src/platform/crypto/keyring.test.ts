import { createKeyring } from './keyring';

const keyring = createKeyring('a'.repeat(32));
const plain = Buffer.from('contrato');

test('stored bytes open only under their own label and secret', () => {
  const stored = keyring.encrypt('documents/1', plain);
  expect(keyring.decrypt('documents/1', stored)).toEqual(plain);
  expect(keyring.encrypt('documents/1', plain)).not.toEqual(stored);
  expect(() => keyring.decrypt('documents/2', stored)).toThrow();
  expect(() => createKeyring('b'.repeat(32)).decrypt('documents/1', stored)).toThrow(
    'another RUBRICA_SECRET',
  );
});

test('any changed or missing byte is noticed', () => {
  const stored = keyring.encrypt('file', plain);
  for (let at = 0; at < stored.length; at += 1) {
    const changed = Buffer.from(stored);
    changed[at] ^= 1;
    expect(() => keyring.decrypt('file', changed)).toThrow();
    expect(() => keyring.decrypt('file', stored.subarray(0, at))).toThrow();
  }
});
