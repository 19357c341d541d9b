import {
  clampBox,
  normalizeLine,
  type DocumentType,
  type Inspection,
  type SignerKind,
} from '@rubrica/shared/contracts';
import type { Placement } from '@rubrica/shared/pdf';
import type { TypedIdentity } from '../../../lib/check-identity';

export const LONGEST_NAME = 200;

export interface Upload extends Inspection {
  file: File;
}

export interface DraftSigner extends TypedIdentity {
  id: number;
  name: string;
  email: string;
  /** Stays with the signer when others are moved or removed. */
  colorIndex: number;
}

/** A document that is not sent yet. Each function here answers a changed copy. */
export interface Draft {
  upload: Upload | null;
  name: string;
  type: DocumentType;
  /** What every signer may use. */
  kinds: SignerKind[];
  /** Counts only where a provider is set. */
  nom151: boolean;
  signers: DraftSigner[];
  placements: Placement[];
  /** Who gets the next box. */
  activeSignerId: number;
  ordered: boolean;
  allowAllPages: boolean;
  sendEmailToUser: boolean;
}

const EVERY_KIND: SignerKind[] = ['graphic', 'fiel', 'block_chain'];
const USUAL_KINDS: SignerKind[] = ['graphic', 'fiel'];
const NOBODY = { name: '', email: '', rfc: '', curp: '' };

export const EMPTY_DRAFT: Draft = {
  upload: null,
  name: '',
  type: 'contrato',
  kinds: USUAL_KINDS,
  nom151: true,
  signers: [{ ...NOBODY, id: 1, colorIndex: 0 }],
  placements: [],
  activeSignerId: 1,
  ordered: false,
  allowAllPages: false,
  sendEmailToUser: true,
};

function nameOf({ file }: Upload): string {
  return normalizeLine(file.name.replace(/\.pdf$/i, '')).slice(0, LONGEST_NAME);
}

/** A corrected file keeps the signers, a typed name, and every box whose page it still has. */
export function withUpload(draft: Draft, upload: Upload): Draft {
  const isNamedByHand = draft.upload !== null && draft.name !== nameOf(draft.upload);
  const placements = draft.placements.flatMap((placement) => {
    const page = upload.pages[placement.box.page - 1];
    return page ? [{ ...placement, box: clampBox(placement.box, page) }] : [];
  });
  return { ...draft, upload, placements, name: isNamedByHand ? draft.name : nameOf(upload) };
}

/** A pagaré starts with the e.firma alone. Between the other types, the choice of kinds stays. */
export function withType(draft: Draft, type: DocumentType): Draft {
  if (type === 'pagare') return { ...draft, type, kinds: ['fiel'] };
  return { ...draft, type, kinds: draft.type === 'pagare' ? USUAL_KINDS : draft.kinds };
}

export function allowKind(draft: Draft, kind: SignerKind, isAllowed: boolean): Draft {
  const kinds = EVERY_KIND.filter((one) => (one === kind ? isAllowed : draft.kinds.includes(one)));
  return { ...draft, kinds };
}

export function hasPlace({ placements }: Draft, signerId: number): boolean {
  return placements.some(({ ownerId }) => ownerId === signerId);
}

export function addSigner(draft: Draft): Draft {
  const id = Math.max(...draft.signers.map((signer) => signer.id)) + 1;
  let colorIndex = 0;
  while (draft.signers.some((signer) => signer.colorIndex === colorIndex)) colorIndex += 1;
  return {
    ...draft,
    signers: [...draft.signers, { ...NOBODY, id, colorIndex }],
    activeSignerId: hasPlace(draft, draft.activeSignerId) ? id : draft.activeSignerId,
  };
}

export function editSigner(draft: Draft, id: number, change: Partial<DraftSigner>): Draft {
  const signers = draft.signers.map((one) => (one.id === id ? { ...one, ...change } : one));
  return { ...draft, signers };
}

/** Takes their boxes too. The last signer stays. */
export function removeSigner(draft: Draft, id: number): Draft {
  const signers = draft.signers.filter((signer) => signer.id !== id);
  const active = signers.find((signer) => signer.id === draft.activeSignerId) ?? signers[0];
  if (!active) return draft;
  const placements = draft.placements.filter(({ ownerId }) => ownerId !== id);
  return { ...draft, signers, placements, activeSignerId: active.id };
}

export function moveSignerUp(draft: Draft, id: number): Draft {
  const position = draft.signers.findIndex((signer) => signer.id === id);
  if (position < 1) return draft;
  const signers = [...draft.signers];
  signers.splice(position - 1, 0, ...signers.splice(position, 1));
  return { ...draft, signers };
}

export function signerLabel({ name }: DraftSigner, position: number): string {
  return normalizeLine(name) || `Firmante ${position + 1}`;
}
