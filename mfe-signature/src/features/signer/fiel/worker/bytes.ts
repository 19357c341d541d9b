export type Bytes = Uint8Array<ArrayBuffer>;

export const fromBinary = (binary: string): Bytes =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

export const toBase64 = (bytes: Bytes): string => btoa(String.fromCharCode(...bytes));

export const toHex = (bytes: Bytes): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const bytesOf = async (blob: Blob): Promise<Bytes> =>
  new Uint8Array(await blob.arrayBuffer());

export async function sha256(...parts: (Blob | Bytes)[]): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', await bytesOf(new Blob(parts))));
}
