import type { Box } from '@rubrica/shared/contracts';

/** Where one signer writes. Boxes are in points, from the top left of the displayed page. */
export interface SignerLayout {
  index: number;
  /** The first holds the signature, the rest repeat its mark. None means an invisible signature. */
  places: Box[];
  /** Further marks, drawn only if the signer asks to sign every page. */
  allPages: Box[];
  /** Text that the signer types. */
  fields: Box[];
}

/** The key in the Info dictionary that says which document a file is. */
export const DOCUMENT_ID_KEY = 'RubricaDocumentId';

export function isDocumentId(text: string): boolean {
  return /^[0-9a-f]{32}$/i.test(text);
}

/** Whether a text field of any of our documents repeats a signer's mark. */
export function isMarkName(name: string): boolean {
  return /^rubrica-[0-9a-f]{32}-signer-\d+-(mark|page)-\d+$/i.test(name);
}

export interface FieldNames {
  seal: string;
  closing: string;
  /** Comes just before `closing`, when that is an outside authority's timestamp. */
  closingSeal: string;
  /** Only in the throwaway copy that tries an upload out. */
  rehearsal: string;
  value(position: number): string;
  signature(signer: number): string;
  mark(signer: number, position: number): string;
  pageMark(signer: number, position: number): string;
  text(signer: number, position: number): string;
  isSignature(name: string): boolean;
}

/** Names carry the id, so a finished file can be uploaded again without a clash. */
export function fieldNames(documentId: string): FieldNames {
  if (!isDocumentId(documentId)) throw new Error('A document id is 32 hex digits');
  const prefix = `rubrica-${documentId}`;
  const signature = (signer: number): string => `${prefix}-signer-${signer}`;
  const signaturePattern = new RegExp(`^${prefix}-signer-\\d+$`);
  return {
    seal: `${prefix}-seal`,
    closing: `${prefix}-closing`,
    closingSeal: `${prefix}-closing-seal`,
    rehearsal: `${prefix}-rehearsal`,
    value: (position) => `${prefix}-value-${position}`,
    signature,
    mark: (signer, position) => `${signature(signer)}-mark-${position}`,
    pageMark: (signer, position) => `${signature(signer)}-page-${position}`,
    text: (signer, position) => `${signature(signer)}-text-${position}`,
    isSignature: (name) => signaturePattern.test(name),
  };
}
