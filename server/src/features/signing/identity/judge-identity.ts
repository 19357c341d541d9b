import { isDeepStrictEqual } from 'node:util';
import type { ErrorCode, KycState, ReportStanding } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { demandOf, meetsDemand, type KnownReport } from '../../kyc';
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

/** Where no CURP was read, it takes a reviewer who was shown this very demand. */
function isSamePerson(signer: Person, report: KnownReport): boolean {
  const demand = demandOf(signer);
  const { curp } = report.document.fields;
  if (demand === null) return true;
  if (curp !== undefined) return meetsDemand(demand, curp);
  return report.standing === 'approved' && isDeepStrictEqual(report.demand, demand);
}

export function carriesAddress(report: KnownReport, { address }: Person): boolean {
  return address !== null && report.provenAddresses.includes(address);
}

/** What one report is worth to one signer. */
export function judgeIdentity(signer: Person, report: KnownReport, isAttached: boolean): KycState {
  if (!report.verifiesIdentity || !(isAttached || carriesAddress(report, signer))) return 'needed';
  const state = STATES[report.standing];
  const isOther = state === 'verified' && !isSamePerson(signer, report);
  return isOther ? 'wrong_person' : state;
}

/** Null is a signer of whom nothing is asked. */
export function checkVerified(state: KycState | null): void {
  if (state !== null && state !== 'verified') throw new AppError(REFUSALS[state]);
}
