import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, in hex. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}

/** SHA-256, in hex, of the parts one after another. */
export function sha256(...parts: (Uint8Array | string)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex');
}

/** Compares in constant time, whatever the lengths. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
