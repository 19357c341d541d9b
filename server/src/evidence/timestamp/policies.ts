import { oid } from '../asn1/der';

/** An arc made from a UUID, which X.667 lets anyone use without registering it. */
const ARC = '2.25.213666121435436878811291654185153913260';

/**
 * Only completion stamps under `closing`. Otherwise anyone who can ask the authority to stamp a
 * hash could close a document that was cut short.
 */
export const POLICIES = { general: oid(`${ARC}.1`), closing: oid(`${ARC}.2`) };

export type Policy = keyof typeof POLICIES;

/** Providers issue plain timestamps under the same arc, so only these make a NOM-151 constancia. */
export const CONSTANCIA_POLICIES = [
  // Advantage Security
  '2.16.484.101.10.316.2.1.1.2.1',
  // PSC World
  '2.16.484.101.10.316.100.2.1.2.1.1',
];
