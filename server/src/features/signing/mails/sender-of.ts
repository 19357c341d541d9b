import type { Platform } from '../../../platform/platform';
import type { Sender } from '../../accounts';
import type { DocumentRow } from '../tables';

/** Whoever sent the document or, when software did, the company's owner. */
export function senderAddressOf(document: DocumentRow, company: Sender): string {
  return document.createdBy ?? company.replyTo;
}

export function detailsUrlOf({ config }: Platform, document: DocumentRow): string {
  return `${config.publicUrl}/advanced-signature/company/details/${document.id}`;
}
