import type { AuditType, SignerLocation } from '@rubrica/shared/contracts';
import { hashEvent } from '../../../evidence';
import type { Client } from '../../../platform/http/client';
import { updateDocument, type Change } from '../change-document';
import type { AssignedSigner } from '../load-document';
import { auditEvents } from '../tables';

export interface Actor extends Client {
  /** An e-mail or a phone. Null when the company's software acted, with its key pair. */
  address: string | null;
}

export function asActor({ address }: AssignedSigner, client: Client): Actor {
  return { ...client, address };
}

/** What an event says of where a message went. */
export function sentTo({ address, channel }: AssignedSigner): { to: string; channel?: string } {
  return { to: address, channel: channel === 'email' ? undefined : channel };
}

interface NewEvent {
  type: AuditType;
  /** Absent when the platform acted by itself. */
  by?: Actor;
  signerId?: string;
  location?: SignerLocation;
  data?: Record<string, string | undefined>;
}

export async function recordEvent(change: Change, input: NewEvent): Promise<void> {
  const { document, now } = change;
  const given = Object.entries(input.data ?? {}).filter(([, value]) => value !== undefined);
  const event = {
    sequence: document.auditLength + 1,
    type: input.type,
    time: now.toISOString(),
    actor: input.by ? (input.by.address ?? 'api') : null,
    signerId: input.signerId ?? null,
    ip: input.by?.ip ?? null,
    userAgent: input.by?.userAgent ?? null,
    location: input.location ?? null,
    data: Object.fromEntries(given) as Record<string, string>,
    previousHash: document.auditHead,
  };
  const hash = hashEvent(event);

  await change.tx
    .insert(auditEvents)
    .values({ ...event, documentId: document.id, time: now, hash });
  await updateDocument(change, { auditLength: event.sequence, auditHead: hash });
}
