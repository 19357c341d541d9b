import { hash, verify } from '@node-rs/argon2';

// Keyboards differ in how they encode ñ and accents.
const normalize = (password: string): string => password.normalize('NFKC');

/** Argon2id at the library's defaults, which are OWASP's: 19 MiB, two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(normalize(password));
}

export function isPassword(password: string, passwordHash: string): Promise<boolean> {
  return verify(passwordHash, normalize(password));
}
