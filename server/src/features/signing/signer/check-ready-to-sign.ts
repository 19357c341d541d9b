import { printFieldValue, type GraphicOptions } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { checkAction } from '../life/life-of';
import type { AssignedSigner, Loaded } from '../load-document';
import { ownFields } from '../revisions/layout-of';
import type { RevisionRow, SignerRow } from '../tables';
import { canSignAllPages } from './signing-terms';

/** A signer's values as they will be written, in the order of their fields. */
export function valuesOf(signer: SignerRow): string[] {
  return ownFields(signer).map(({ key, label, type, value }) => {
    if (value === null) throw new AppError('fields_missing', `Falta llenar «${label ?? key}»`);
    if (type === 'checkbox' && value !== 'true') {
      throw new AppError('fields_missing', `Falta marcar «${label ?? key}»`);
    }
    return printFieldValue(type, value);
  });
}

/** Others' marks may have been added since the signer read it. Others' values may not. */
function revisionShown(signer: SignerRow, revisions: RevisionRow[], claimed?: string): RevisionRow {
  const served = revisions.filter(({ sequence }) => signer.served.includes(sequence));
  if (served.length === 0) throw new AppError('document_unread');

  const shown = claimed ? served.find(({ sha256 }) => sha256 === claimed) : served.at(-1);
  if (!shown || revisions.some((later) => later.sequence > shown.sequence && later.addsValues)) {
    throw new AppError('document_changed');
  }
  return shown;
}

interface Attempt {
  signer: AssignedSigner;
  revisions: RevisionRow[];
  options: GraphicOptions;
  now: Date;
}

/** The signer's order of steps: their turn, the reading, their fields. Throws the first one missed. */
export function checkReadyToSign(
  loaded: Loaded,
  { signer, revisions, options, now }: Attempt,
): { servedSha256: string; values: string[] } {
  checkAction(loaded, { type: 'sign', seatId: signer.id }, now);
  if (!signer.kinds.includes('graphic')) throw new AppError('kind_not_allowed');
  if (options.signInAllPages && !canSignAllPages(loaded.document, signer)) {
    throw new AppError('all_pages_unavailable');
  }
  const shown = revisionShown(signer, revisions, options.sha256);
  return { servedSha256: shown.sha256, values: valuesOf(signer) };
}
