import { isApiError } from '@rubrica/shared/api';
import { CODE_RULES, type CodeSent } from '@rubrica/shared/contracts';

export interface CodeAsked {
  /** When another may be asked for, by this device's clock. */
  resendAt: number;
  /** False when one left moments ago, perhaps from another tab. That one works until it is used. */
  isNew: boolean;
}

export async function askForCode(send: () => Promise<CodeSent>): Promise<CodeAsked> {
  const after = (seconds: number): number => Date.now() + seconds * 1000;
  try {
    return { resendAt: after((await send()).retryAfter), isNew: true };
  } catch (error) {
    if (!isApiError(error, 'code_cooldown')) throw error;
    return { resendAt: after(error.retryAfterSeconds ?? CODE_RULES.cooldownSeconds), isNew: false };
  }
}

/** Asking again would end a code that the signer may be fetching from another app. */
export function isCodeAlive(resendAt: number | null): boolean {
  const left = CODE_RULES.lifeMinutes * 60 - CODE_RULES.cooldownSeconds;
  return resendAt !== null && Date.now() < resendAt + left * 1000;
}
