import type { SignerProgress } from '@rubrica/shared/contracts';

/** Null for a place that nobody has yet. */
export function signerName({ name, email, phone }: SignerProgress): string | null {
  return name ?? email ?? phone;
}
