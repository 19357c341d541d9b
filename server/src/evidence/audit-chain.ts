import type { AuditEvent } from '@rubrica/shared/contracts';
import canonicalize from 'canonicalize';
import { digest } from './asn1/algorithms';

const sha256 = (text: string): string => digest('sha256', Buffer.from(text)).toString('hex');

/** What the first event follows. It ties the chain to its document. */
export function chainStart(documentId: string): string {
  return sha256(documentId);
}

/** SHA-256 of the event without its `hash`, as canonical JSON (RFC 8785). */
export function hashEvent(event: Omit<AuditEvent, 'hash'>): string {
  return sha256(canonicalize({ ...event, hash: undefined }) ?? '');
}

export function isChainIntact(documentId: string, events: AuditEvent[], head: string): boolean {
  let previous = chainStart(documentId);
  for (const event of events) {
    if (event.previousHash !== previous || event.hash !== hashEvent(event)) return false;
    previous = event.hash;
  }
  return previous === head;
}
