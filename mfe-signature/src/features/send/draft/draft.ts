import { normalizeLine, type DocumentType, type SignerKind } from '@rubrica/shared/contracts';
import { carryItems, withoutRole, type LayoutItem } from '@rubrica/shared/pdf';
import {
  kindsAfter,
  kycChoiceOf,
  nameOfFile,
  NOBODY,
  referencesOf,
  rulesOf,
  USUAL_KINDS,
  type KycChoice,
  type References,
  type Rules,
  type TypedPerson,
  type Upload,
} from '@rubrica/shared/sending';

export interface DraftSigner extends TypedPerson, KycChoice {
  /** The `roleId` of their boxes. */
  id: number;
  /** Stays with the signer when others are moved or removed. */
  colorIndex: number;
}

/** A document that is not sent yet. Each function here answers a changed copy. */
export interface Draft {
  upload: Upload | null;
  name: string;
  /** What every signer may use. */
  kinds: SignerKind[];
  signers: DraftSigner[];
  items: LayoutItem[];
  rules: Rules;
  references: References;
}

export function newDraft(
  proceedingId: string | null = null,
  reportId: string | null = null,
): Draft {
  return {
    upload: null,
    name: '',
    kinds: USUAL_KINDS,
    signers: [{ ...NOBODY, ...kycChoiceOf(reportId), id: 1, colorIndex: 0 }],
    items: [],
    rules: rulesOf(),
    references: referencesOf(proceedingId),
  };
}

/** A corrected file keeps the signers, a typed name and the boxes. */
export function withUpload(draft: Draft, upload: Upload): Draft {
  const before = draft.upload ?? upload;
  const isNamedByHand = draft.upload !== null && draft.name !== nameOfFile(before.file);
  return {
    ...draft,
    upload,
    items: carryItems(draft.items, before.pages, upload.pages),
    name: isNamedByHand ? draft.name : nameOfFile(upload.file),
  };
}

export function withType(draft: Draft, type: DocumentType): Draft {
  const { rules, kinds } = draft;
  return { ...draft, rules: { ...rules, type }, kinds: kindsAfter(kinds, rules.type, type) };
}

export function addSigner(draft: Draft): Draft {
  const id = Math.max(...draft.signers.map((signer) => signer.id)) + 1;
  let colorIndex = 0;
  while (draft.signers.some((signer) => signer.colorIndex === colorIndex)) colorIndex += 1;
  return {
    ...draft,
    signers: [...draft.signers, { ...NOBODY, requireKyc: false, id, colorIndex }],
  };
}

export function editSigner(
  draft: Draft,
  id: number,
  change: Partial<TypedPerson & KycChoice>,
): Draft {
  const signers = draft.signers.map((one) => (one.id === id ? { ...one, ...change } : one));
  return { ...draft, signers };
}

/** Takes their boxes too. The last signer stays. */
export function removeSigner(draft: Draft, id: number): Draft {
  const signers = draft.signers.filter((signer) => signer.id !== id);
  return signers.length === 0 ? draft : { ...draft, signers, items: withoutRole(draft.items, id) };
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
