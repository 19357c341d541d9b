import { errorMessage, isApiError } from '@rubrica/shared/api';

/** A failure found on the page itself, whose message is written for the signer. */
export class SignerProblem extends Error {}

export function problemOf(error: unknown): string {
  return error instanceof SignerProblem ? error.message : errorMessage(error);
}

export function isUnauthorized(error: unknown): boolean {
  return isApiError(error) && error.status === 401;
}

/** No verdict came: the line dropped, or a proxy answered for a server that is restarting. */
export function isDropped(error: unknown): boolean {
  if (isApiError(error, 'network', 'timeout', 'invalid_response')) return true;
  return isApiError(error) && error.status > 500;
}

/** No document would take this certificate. */
export function isUnusableFiel(error: unknown): boolean {
  return isApiError(
    error,
    'fiel_cer_invalid',
    'fiel_is_csd',
    'fiel_expired',
    'fiel_untrusted',
    'fiel_revoked',
  );
}

/** Their identity report does not let them sign, or no longer does. */
export function isUnverified(error: unknown): boolean {
  return isApiError(error, 'kyc_required', 'kyc_in_review', 'kyc_rejected', 'kyc_wrong_person');
}
