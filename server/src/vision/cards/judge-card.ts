import type { CombinedSides } from './combine-sides';

export interface CardJudgement {
  checkDigitValid: boolean;
  /** Null when no expiry was read. */
  isExpired: boolean | null;
  disagrees: boolean;
  /** Whether the zone was tied to the side that has the portrait, and is not just anyone's. */
  isOneDocument: boolean;
}

/** `today` is an ISO date. A card serves through its last day. */
export function judgeCard(
  { mrz, fields, comparison, isOneDocument }: CombinedSides,
  today: string,
): CardJudgement {
  const makesSense = Boolean(mrz?.documentNumber && mrz.birthDate && mrz.expiryDate);
  return {
    checkDigitValid: makesSense && mrz?.failedChecks.length === 0,
    isExpired: fields.expiry_date ? fields.expiry_date < today : null,
    disagrees: comparison.disagree.length > 0,
    isOneDocument,
  };
}
