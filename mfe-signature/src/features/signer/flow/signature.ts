import type { OpenFiel } from '../fiel/use-fiel';

/** What the signer is about to sign with. A mark is a PNG data URL. */
export type Signature = { kind: 'graphic'; mark: string } | { kind: 'fiel'; fiel: OpenFiel };
