import type { Anchor } from './anchors';

// The product carries fingerprints (SHA-256 of the DER), never these certificates.

/** Banco de México's roots, which sign SAT's authorities. */
export const SAT_ROOTS = [
  // ARC2, over AC2 to AC4. It has expired, and serves for signatures made before that.
  '5035edf21401e2d23fe39ac1893ee02fa7bd09a870619ecb13e3f1b29e8a0009',
  // ARC5, over AC5.
  'cbf3e084a86cac5ef1060b9242196eec15e8786931ffff05466ba7becd43b15e',
  // ARC6, over AC6 and AC7.
  'a86baf49b2e91d0141722c4e7026ab246183a8072926e9983edbd4e5ba72515d',
];

/** The Secretaría de Economía's second root, which signs the providers of NOM-151 constancias. */
export const ECONOMIA_ROOT = 'b2f258c42c3066c54c3d9bbcb9a4c16bed4e7b74f302643a11af26961e09c720';

export const PINNED_ANCHORS: Anchor[] = [
  ...SAT_ROOTS.map((fingerprint): Anchor => ({ purpose: 'fiel', fingerprint })),
  { purpose: 'nom151', fingerprint: ECONOMIA_ROOT },
];
