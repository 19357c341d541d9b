import { documentHash } from './document-hash';

const ABC = '0xba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const bytes = Uint8Array.of(97, 98, 99);

test.each([
  { hash: ABC },
  { hash: ` ${ABC.slice(2).toUpperCase()}\n` },
  { file: new Blob(['abc']) },
  { file: bytes.buffer },
  { file: Uint8Array.of(0, ...bytes, 0).subarray(1, 4) },
  { file: bytes, hash: ABC },
])('%p is the document "abc"', async (options) => {
  expect(await documentHash(options)).toBe(ABC);
});

test.each([
  [{ hash: ABC.slice(0, -1) }, /64 caracteres/],
  [{ file: new Blob([]) }, /vacío/],
  [{ file: '/contrato.pdf' as never }, /un archivo o sus bytes/],
  [{ file: new Blob(['abd']), hash: ABC }, /no corresponde/],
])('%p is refused', async (options, message) => {
  await expect(documentHash(options)).rejects.toThrow(message);
});
