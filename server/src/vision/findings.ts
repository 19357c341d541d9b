import type { IdType, PhotoAdvice, Pose, Side } from '@rubrica/shared/contracts';

/** A picture to keep: upright, scaled down, and with none of the upload's metadata. */
export type Jpeg = Uint8Array;

/** Embeddings compare only with others of the same `model`. */
export interface Embedding {
  model: string;
  values: number[];
}

export interface SelfieInput {
  face: Uint8Array;
  /** The challenge's frames, each with the pose that was asked for. Empty for a lone photo. */
  turns: { image: Uint8Array; pose: Pose }[];
}

export interface Liveness {
  passed: boolean;
  /** In Spanish, for a reviewer. */
  reason: string;
}

export interface SelfieFindings {
  photo: Jpeg;
  embedding: Embedding;
  turns: { photo: Jpeg; pose: Pose }[];
  /** Null when there were no turns to judge. */
  liveness: Liveness | null;
}

/** A machine-readable zone. A value that makes no sense, such as month 13, is null. */
export interface Mrz {
  lines: string[];
  /** The names, in Spanish, of the check digits that do not hold. */
  failedChecks: string[];
  documentNumber: string | null;
  birthDate: string | null;
  expiryDate: string | null;
  sex: string | null;
  nationality: string | null;
  /** With spaces between words, without accents, and perhaps cut short by the zone's width. */
  surnames: string;
  givenNames: string;
}

/** What is printed for people to read. A code whose form or check digit is wrong is left out. */
export interface Printed {
  /** Given names first. */
  name?: string;
  curp?: string;
  electorKey?: string;
  address?: string;
  birthDate?: string;
  sex?: string;
  expiryYear?: number;
}

export interface SideInput {
  image: Uint8Array;
  document: IdType;
  side: Side;
  /** The current one, which settles the century of a date. */
  year: number;
}

export interface SideReading {
  mrz: Mrz | null;
  printed: Printed;
}

export interface SideFindings extends SideReading {
  photo: Jpeg;
  /** The upright card, or the whole photo turned upright when no card's outline was found. */
  crop: Jpeg;
  /** Every front has one, and no back. */
  portrait: { photo: Jpeg; embedding: Embedding } | null;
  advice: PhotoAdvice | null;
}

export interface SidesComparison {
  /** The names, in Spanish, of what was read in both places and is the same, or is not. */
  agree: string[];
  disagree: string[];
}

export interface ProofFindings {
  /** A photo becomes a JPEG, and a PDF is kept as it came. */
  file: Uint8Array;
  type: 'image/jpeg' | 'application/pdf';
  /** Of its first pages, by lines. Empty when none could be read. */
  text: string;
  /** The holder's address, when one stands out. */
  address: string | null;
}
