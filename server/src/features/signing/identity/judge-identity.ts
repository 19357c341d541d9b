import type { ErrorCode, KycState, ReportStanding } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { KnownReport } from '../../kyc';
import type { SignerRow } from '../tables';

type Person = Pick<SignerRow, 'address' | 'rfc' | 'curp'>;

const STATES: Record<ReportStanding, KycState> = {
  in_progress: 'in_progress',
  valid: 'verified',
  approved: 'verified',
  review: 'in_review',
  failed: 'rejected',
  rejected: 'rejected',
  unverified: 'needed',
  invalidated: 'needed',
};

const REFUSALS: Record<Exclude<KycState, 'verified'>, ErrorCode> = {
  needed: 'kyc_required',
  in_progress: 'kyc_required',
  in_review: 'kyc_in_review',
  rejected: 'kyc_rejected',
  wrong_person: 'kyc_wrong_person',
};

/** Both start with four letters of the name and the birth date. Either may put X for a letter. */
function isRfcOf(rfc: string, curp: string): boolean {
  const hasSameLetters = [...rfc.slice(0, 4)].every(
    (letter, at) => letter === curp[at] || letter === 'X' || curp[at] === 'X',
  );
  return hasSameLetters && rfc.slice(4, 10) === curp.slice(4, 10);
}

/** A company's RFC, of twelve characters, is on nobody's card, so only a FIEL can prove it. */
function isSamePerson({ rfc, curp }: Person, read: string | undefined): boolean {
  if (curp !== null && curp !== read) return false;
  return rfc?.length !== 13 || (read !== undefined && isRfcOf(rfc, read));
}

export function carriesAddress(report: KnownReport, { address }: Person): boolean {
  return address !== null && report.provenAddresses.includes(address);
}

/** What one report is worth to one signer. */
export function judgeIdentity(signer: Person, report: KnownReport, isAttached: boolean): KycState {
  if (!report.verifiesIdentity || !(isAttached || carriesAddress(report, signer))) return 'needed';
  const state = STATES[report.standing];
  const isOther = state === 'verified' && !isSamePerson(signer, report.document.fields.curp);
  return isOther ? 'wrong_person' : state;
}

/** Null is a signer of whom nothing is asked. */
export function checkVerified(state: KycState | null): void {
  if (state !== null && state !== 'verified') throw new AppError(REFUSALS[state]);
}
