import type { Platform } from '../../../platform/platform';
import type { Sender } from '../../accounts';
import type { DocumentRow } from '../tables';
import type { Recipient } from './deliver-notice';

/** Whoever sent the document or, when software did, the company's owner. */
export function senderOf(document: DocumentRow, company: Sender): Recipient {
  return { signerId: null, to: document.createdBy ?? company.replyTo, channel: 'email' };
}

export function detailsUrlOf({ config }: Platform, document: DocumentRow): string {
  return `${config.publicUrl}/advanced-signature/company/details/${document.id}`;
}
