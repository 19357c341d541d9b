import { hashOf } from '../../test/files';
import { hashFile } from './hash-file';

const MEGABYTE = 1024 * 1024;
const bytesOf = (size) => Uint8Array.from({ length: size }, (_, at) => (at * 7) % 251);

test.each(['sha1', 'sha224', 'sha256', 'sha384', 'sha512'])(
  '%s agrees with Node',
  async (algorithm) => {
    const bytes = bytesOf(1000);
    expect(await hashFile(new Blob([bytes]), { algorithm })).toBe(hashOf(bytes, algorithm));
  },
);

test.each([
  [MEGABYTE, [1]],
  [MEGABYTE + 1, [0.99, 1]],
  [2.5 * MEGABYTE, [0.4, 0.8, 1]],
])('%d bytes are read in slices, with progress', async (size, expected) => {
  const bytes = bytesOf(size);
  const fractions = [];
  const hash = await hashFile(new Blob([bytes]), { onProgress: (part) => fractions.push(part) });
  expect([hash, fractions]).toEqual([hashOf(bytes), expected]);
});

test('cancelling stops the reading', async () => {
  const controller = new AbortController();
  const fractions = [];
  const hashing = hashFile(new Blob([bytesOf(2 * MEGABYTE)]), {
    signal: controller.signal,
    onProgress(fraction) {
      fractions.push(fraction);
      controller.abort();
    },
  });
  await expect(hashing).rejects.toMatchObject({ code: 'aborted' });
  expect(fractions).toEqual([0.5]);
});

test('an empty file and an unreadable one each say so', async () => {
  await expect(hashFile(new Blob([]))).rejects.toThrow('El archivo está vacío');
  const folder = { size: 4096, slice: () => ({ arrayBuffer: () => Promise.reject(new Error()) }) };
  await expect(hashFile(folder)).rejects.toThrow('No pudimos leer el archivo');
});
