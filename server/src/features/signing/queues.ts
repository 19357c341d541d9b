import type { Queue } from '../../platform/jobs';
import { MAIL_RETRIES } from '../../platform/mail/mail';
import type { Scope, SignerScope } from './load-document';
import type { CodePurpose } from './tables';

/** Years of tries, five minutes apart: a signed document is never given up on. */
const ENDLESS = 1_000_000;

export const sealQueue: Queue<Scope> = { name: 'seal-document', retries: ENDLESS };
export const constanciaQueue: Queue<Scope> = { name: 'obtain-constancia', retries: ENDLESS };
export const expiryQueue: Queue<Scope> = { name: 'expire-document', retries: ENDLESS };
export const inviteQueue: Queue<SignerScope> = { name: 'invite-mail', retries: MAIL_RETRIES };
/** `number` counts from 1. */
export type Reminder = SignerScope & { number: number };
export const reminderQueue: Queue<Reminder> = { name: 'reminder', retries: MAIL_RETRIES };

export const resumeQueue: Queue<SignerScope> = { name: 'resume-notice', retries: MAIL_RETRIES };
export const cancelledQueue: Queue<SignerScope> = {
  name: 'cancelled-notice',
  retries: MAIL_RETRIES,
};

export const expiredMailQueue: Queue<Scope> = { name: 'expired-mail', retries: MAIL_RETRIES };
export const declinedMailQueue: Queue<SignerScope> = {
  name: 'declined-mail',
  retries: MAIL_RETRIES,
};

/** A null signer is the sender's own copy. */
export type CompletedMail = Scope & { signerId: string | null };
export const completedMailQueue: Queue<CompletedMail> = {
  name: 'completed-mail',
  retries: MAIL_RETRIES,
};

/** Its tries end at about the time when the code expires. */
export type CodeMail = SignerScope & { encryptedCode: string; purpose?: CodePurpose };
export const codeMailQueue: Queue<CodeMail> = { name: 'code-mail', retries: 10 };

export interface SearchMail {
  email: string;
  encryptedCode: string;
}
export const searchMailQueue: Queue<SearchMail> = { name: 'search-mail', retries: 10 };

/** One at a time, so that bulk sends never take more than one thread from signers. */
export const bulkQueue: Queue<{ companyId: string; bulkId: string }> = {
  name: 'bulk-send',
  retries: ENDLESS,
  atOnce: 1,
};
