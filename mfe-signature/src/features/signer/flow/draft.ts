import type { SignerKind, SignerView } from '@rubrica/shared/contracts';
import type { ViewerOutcome } from '@rubrica/shared/pdf';
import type { MarkDraft } from '../mark/mark-draft';
import { isSaved } from './fields';

export type Step = 'read' | 'identity' | 'fields' | 'mark';

export type NameField = 'name' | 'typed';

export interface Reading {
  /** Of the file that was on screen. */
  sha256: string;
  viewer: ViewerOutcome;
}

/** All that a signer has done but not yet sent. It outlives a reload and an expired token. */
export interface Draft extends MarkDraft {
  step: Step;
  reading: Reading | null;
  values: Record<string, string>;
  /** The field on screen. Null stands for the first empty one, or else the last. */
  fieldKey: string | null;
  /** Set while a signing code is waiting to be typed. */
  codeResendAt: number | null;
  /** The choice alone. Nothing of a FIEL or a wallet is ever stored. */
  kind: SignerKind;
  /** Asked for only when the company gave no name. */
  name: string;
  /** Of the name and the typed mark, the one that was written first and fills the other. */
  leadingName: NameField | null;
}

export function emptyDraft({ signer }: SignerView): Draft {
  return {
    step: 'read',
    reading: null,
    values: {},
    fieldKey: null,
    codeResendAt: null,
    kind: 'graphic',
    name: '',
    leadingName: null,
    method: 'drawn',
    strokes: [],
    typed: signer.name ?? '',
    uploaded: null,
  };
}

/** Spares writing a name twice: one field fills the other, until that one is edited by hand. */
export function writeName(draft: Draft, field: NameField, text: string): Partial<Draft> {
  const other = draft[field === 'name' ? 'typed' : 'name'];
  const isFollowed = other === draft[field] && (other === '' || draft.leadingName === field);
  return isFollowed
    ? { name: text, typed: text, leadingName: field }
    : { [field]: text, leadingName: null };
}

export function hasFieldsToFill({ signer }: SignerView, { values }: Draft): boolean {
  return signer.fields.some((field) => !isSaved(field, values));
}

export function stepsOf({ signer }: SignerView): Step[] {
  const identity: Step[] = signer.kyc ? ['identity'] : [];
  const fields: Step[] = signer.fields.length > 0 ? ['fields'] : [];
  return ['read', ...identity, ...fields, 'mark'];
}

/** The step that the signer asked for, unless an earlier one is still undone. */
export function currentStep(view: SignerView, draft: Draft): Step {
  if (draft.step === 'read' || draft.reading === null) return 'read';
  const { kyc } = view.signer;
  if (kyc && (kyc !== 'verified' || draft.step === 'identity')) return 'identity';
  if (hasFieldsToFill(view, draft)) return 'fields';
  return stepsOf(view).includes(draft.step) ? draft.step : 'mark';
}
