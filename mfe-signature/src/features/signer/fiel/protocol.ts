import type { ErrorCode, FielHolder, FielPrepared } from '@rubrica/shared/contracts';
import type { FileKind } from '@rubrica/shared/contracts/fiel-files';

export interface TakenCertificate {
  der: Uint8Array<ArrayBuffer>;
  holder: FielHolder;
  /** By this device's clock, which may be wrong. The server's decides. */
  dateProblem: string | null;
}

export interface SigningRequest {
  /** The file that the signer read, and the hash that they were shown for it. */
  shown: Blob;
  shownSha256: string;
  prepared: Pick<FielPrepared, 'baseSha256' | 'revision' | 'toSign'>;
}

/** All that the page can ask of the worker. No call gives the key back, or signs free bytes. */
export interface Vault {
  identify: (file: Blob) => Promise<FileKind>;
  takeCertificate: (file: Blob) => Promise<TakenCertificate>;
  takeKey: (file: Blob) => Promise<void>;
  unlock: (password: string) => Promise<void>;
  /** Gives the signature in base64. */
  sign: (request: SigningRequest) => Promise<string>;
}

export interface Call {
  id: number;
  name: keyof Vault;
  input: unknown;
}

/** A null refusal is a failure that nobody foresaw. */
export type Answer =
  | { id: number; output: unknown }
  | { id: number; refusal: { code: ErrorCode; text: string } | null };
