import { getRegistry } from '@rubrica/shared/api';
import { PATHS } from './paths';

/** Each is a tab of the verification page, and the parameter that it looks up. */
export const LOOKUP_KINDS = ['hash', 'signature', 'timestamp'] as const;
export type LookupKind = (typeof LOOKUP_KINDS)[number];

export function lookupPath(kind: LookupKind, value: string): string {
  return `${PATHS.verify}?${kind}=${encodeURIComponent(value)}`;
}

/** For someone else to open, who may not reach the address that this browser uses. */
export function publicUrlOf(path: string): string {
  return getRegistry().installation.publicUrl.replace(/\/$/, '') + path;
}

export function rootCertificateUrl(): string {
  return `${getRegistry().apis.contracts.replace(/\/$/, '')}/trust/root.pem`;
}
