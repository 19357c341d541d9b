import { TAG, childrenOf, parse, tagOf, toBinary, type Element } from './der';

/** What people pick when asked for a FIEL's files. */
export type FileKind =
  | 'certificate'
  | 'key'
  | 'convertedKey'
  | 'request'
  | 'pfx'
  | 'envelope'
  | 'pdf'
  | 'zip'
  | 'empty'
  | 'damaged'
  | 'unknown';

export type Content =
  | { kind: 'certificate' | 'key'; root: Element; der: string }
  | { kind: Exclude<FileKind, 'certificate' | 'key'> };

/** SAT's files have under 2 kB. This leaves room for a chain in PEM, saved as UTF-16. */
const MAX_FILE_BYTES = 64 * 1024;

const PEM_BLOCK = /-----BEGIN ([A-Z\d ]{1,40})-----([^]*?)(?=-----|$)/g;

function kindOfDer(root: Element): FileKind {
  const [first, second, third] = childrenOf(root);
  const starts = (...tags: number[]): boolean =>
    tags.every((tag, index) => tagOf([first, second, third][index]) === tag);

  if (starts(TAG.sequence, TAG.sequence, TAG.bits)) {
    return childrenOf(first).length < 6 ? 'request' : 'certificate';
  }
  if (starts(TAG.sequence, TAG.octets)) return 'key';
  if (starts(TAG.integer, TAG.sequence, TAG.octets)) return 'convertedKey';
  if (starts(TAG.integer, TAG.integer, TAG.integer)) return 'convertedKey';
  if (starts(TAG.integer, TAG.sequence)) return 'pfx';
  return starts(TAG.oid, TAG.context0) ? 'envelope' : 'unknown';
}

function readDer(binary: string): Content {
  if (!binary.startsWith('\x30\x82')) return { kind: 'unknown' };
  try {
    const parsed = parse(binary);
    const kind = kindOfDer(parsed.root);
    return kind === 'certificate' || kind === 'key' ? { kind, ...parsed } : { kind };
  } catch {
    return { kind: 'damaged' };
  }
}

function readBase64(text: string): Content {
  try {
    return readDer(atob(text.replace(/\s/g, '')));
  } catch {
    return { kind: 'unknown' };
  }
}

function readText(binary: string): Content[] {
  // PEM is ASCII, so without its mark and its zeros UTF-16 is the same text in either byte order.
  const text = binary.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '').replaceAll('\0', '');
  if (text.trim() === '') return [{ kind: 'empty' }];
  const blocks = [...text.matchAll(PEM_BLOCK)].map(([, label, body = '']): Content =>
    label === 'RSA PRIVATE KEY' ? { kind: 'convertedKey' } : readBase64(body),
  );
  return blocks.length > 0 ? blocks : [readBase64(text)];
}

/** What a file holds, whatever its name. Of several PEM blocks, the first of the wanted kind. */
export function readContent(file: Uint8Array, wanted: 'certificate' | 'key'): Content {
  const binary = toBinary(file.subarray(0, MAX_FILE_BYTES));
  if (binary.startsWith('%PDF-')) return { kind: 'pdf' };
  if (binary.startsWith('PK\x03\x04')) return { kind: 'zip' };
  if (file.length > MAX_FILE_BYTES) return { kind: 'unknown' };
  if (binary.startsWith('\x30\x82')) return readDer(binary);
  const blocks = readText(binary);
  return blocks.find(({ kind }) => kind === wanted) ?? blocks[0] ?? { kind: 'unknown' };
}

export function identifyFielFile(file: Uint8Array): FileKind {
  return readContent(file, 'certificate').kind;
}
