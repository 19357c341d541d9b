import { printFieldValue, type SignerKind, type SigningOptions } from '@rubrica/shared/contracts';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import { checkIdentity } from '../identity/find-identity';
import { checkAction } from '../life/life-of';
import type { AssignedSigner, Loaded } from '../load-document';
import { ownFields } from '../revisions/layout-of';
import type { RevisionRow, SignerRow } from '../tables';
import { canSignAllPages, signingCodeOf } from './signing-terms';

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

interface Attempt {
  kind: SignerKind;
  signer: AssignedSigner;
  revisions: RevisionRow[];
  options: SigningOptions;
  now: Date;
}

/** A key signs the exact file shown. A drawn mark may follow others' marks, but not their values. */
function revisionShown({ kind, signer, revisions, options }: Attempt): RevisionRow {
  const served = revisions.filter(({ sequence }) => signer.served.includes(sequence));
  if (served.length === 0) throw new AppError('document_unread');

  const claimed = options.sha256;
  const shown = claimed ? served.find(({ sha256 }) => sha256 === claimed) : served.at(-1);
  const since = revisions.filter(({ sequence }) => shown && sequence > shown.sequence);
  if (!shown || since.some(({ addsValues }) => addsValues || kind !== 'graphic')) {
    throw new AppError('document_changed');
  }
  return shown;
}

/** The signer's order of steps: turn, reading, identity, fields and signing code. Throws the first one missed. */
export async function checkReadyToSign(
  db: Db,
  loaded: Loaded,
  attempt: Attempt,
): Promise<{ servedSha256: string; values: string[] }> {
  const { kind, signer, options, now } = attempt;
  checkAction(loaded, { type: 'sign', seatId: signer.id }, now);
  if (!signer.kinds.includes(kind)) throw new AppError('kind_not_allowed');
  if (options.signInAllPages && !canSignAllPages(loaded.document, signer)) {
    throw new AppError('all_pages_unavailable');
  }
  const servedSha256 = revisionShown(attempt).sha256;
  await checkIdentity(db, loaded.document, signer);
  const ready = { servedSha256, values: valuesOf(signer) };
  if (signingCodeOf(loaded.document, signer, now) === 'needed') {
    throw new AppError('signing_code_required');
  }
  return ready;
}
