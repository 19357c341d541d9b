import { jest } from '@jest/globals';
import { verify } from 'node:crypto';
import { makeFiel, PASSWORD, prepare, sha256, SHOWN, supplyWorkers } from '../../test/fiel';
import { createVault } from './create-vault';

supplyWorkers();
const [own, other] = [makeFiel(), makeFiel()];
const OTHER_FILE = Buffer.from('%PDF-1.7 un pagaré!');

async function openVault(key = own.key) {
  const vault = createVault();
  await vault.takeCertificate(new Blob([own.cer]));
  await vault.takeKey(new Blob([key]));
  await vault.unlock(PASSWORD);
  return vault;
}

const requestFor = (prepared, shown = SHOWN) => ({
  shown: new Blob([shown]),
  shownSha256: sha256(shown).toString('hex'),
  prepared,
});

test('one open key signs several documents', async () => {
  const vault = await openVault();
  for (const shown of [SHOWN, OTHER_FILE]) {
    const prepared = prepare(shown, own.cer);
    const signature = Buffer.from(await vault.sign(requestFor(prepared, shown)), 'base64');
    const signed = Buffer.from(prepared.toSign, 'base64');
    expect(verify('sha256', signed, own.publicKey, signature)).toBe(true);
  }
});

test('the key cannot be exported, and its open bytes are wiped', async () => {
  const importKey = jest.spyOn(crypto.subtle, 'importKey');
  await openVault();
  const [format, bytes] = importKey.mock.calls[0];
  expect(format).toBe('pkcs8');
  expect(new Set(bytes)).toEqual(new Set([0]));
  expect(await importKey.mock.results[0].value).toMatchObject({ extractable: false });
  importKey.mockRestore();
});

test("another certificate's key is refused", async () => {
  await expect(openVault(other.key)).rejects.toMatchObject({ code: 'fiel_key_mismatch' });
});

test('a change of certificate closes the key', async () => {
  const vault = await openVault();
  await vault.takeCertificate(new Blob([other.cer]));
  await expect(vault.sign(requestFor(prepare(SHOWN, other.cer)))).rejects.toThrow('Falta');
});

test("an earlier signature's range may be written again", async () => {
  const prepared = prepare(SHOWN, own.cer, { before: '<</ByteRange [0 4 8 10]>>' });
  await expect((await openVault()).sign(requestFor(prepared))).resolves.toHaveLength(344);
});

describe('the key signs nothing but the file that was shown and one revision', () => {
  const honest = prepare(SHOWN, own.cer);
  const cheat = (change) => prepare(SHOWN, own.cer, change);
  const longer = Buffer.concat([Buffer.from(honest.toSign, 'base64'), Buffer.of(5, 0)]);
  let vault;
  beforeAll(async () => (vault = await openVault()));

  test.each([
    ['another file', prepare(OTHER_FILE, own.cer)],
    [
      'another file under the right hash',
      { ...prepare(OTHER_FILE, own.cer), baseSha256: honest.baseSha256 },
    ],
    ['the right file under another hash', { ...honest, baseSha256: 'a'.repeat(64) }],
    ['another certificate', prepare(SHOWN, other.cer)],
    [
      'a revision that is not the one hashed',
      { ...honest, revision: cheat({ after: 'x' }).revision },
    ],
    ['bytes after the attributes', { ...honest, toSign: longer.toString('base64') }],
    ['free bytes', { ...honest, toSign: btoa('||4.0|A|1|cadena original||') }],
    ['no revision', { ...honest, revision: '' }],
    ['a revision that is not base64', { ...honest, revision: '¿?' }],
    ['a range that starts late', cheat({ range: ([, a, b, c]) => [1, a - 1, b, c] })],
    ['a range that ends early', cheat({ range: ([, a, b, c]) => [0, a, b, c - 1] })],
    ['a range that ends late', cheat({ range: ([, a, b, c]) => [0, a, b, c + 1] })],
    ['a gap that takes in the file', cheat({ range: ([, , b, c]) => [0, 4, b, c] })],
    ['a gap wider than the room', cheat({ range: ([, a, b, c]) => [0, a, b + 3, c - 3] })],
    ['a second gap', cheat({ range: (numbers) => [...numbers, 200, 0] })],
    ['a room that is not empty', cheat({ room: '<0010>' })],
    ['a room that is not /Contents', cheat({ key: '/Reason' })],
    ['a second new range', cheat({ after: '<</ByteRange [0 30 40 500]>>' })],
    ['a second range that cannot be read', cheat({ after: '<</ByteRange 9 0 R>>' })],
  ])('%s', async (_, prepared) => {
    await expect(vault.sign(requestFor(prepared))).rejects.toThrow('No firmamos');
  });

  test('a file that is not the one whose hash the signer saw', async () => {
    const prepared = { ...prepare(OTHER_FILE, own.cer), baseSha256: honest.baseSha256 };
    const request = { ...requestFor(prepared), shown: new Blob([OTHER_FILE]) };
    await expect(vault.sign(request)).rejects.toThrow('No firmamos');
  });
});
