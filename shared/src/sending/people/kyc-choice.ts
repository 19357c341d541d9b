/** Whether a signer proves who they are, and with which report if they already have one. */
export interface KycChoice {
  requireKyc: boolean;
  kycId?: string;
}

/** For the report of `?kyc=`. Removing it later leaves the verification asked for. */
export function kycChoiceOf(reportId: string | null): KycChoice {
  return reportId ? { requireKyc: true, kycId: reportId } : { requireKyc: false };
}
