import type { AuditEvent } from '@rubrica/shared/contracts';
import canonicalize from 'canonicalize';
import { isChainIntact } from '../audit-chain';
import { view } from '../bytes';
import type { EvidenceRecord } from './record';
import type { Statement } from './xml/read-certificate';

/** Over 100,000 events. Parsing more could exhaust a worker's memory. */
const MAX_BYTES = 64 * 1024 * 1024;

/** After its `hash`, each line is the very text that was hashed, so a shell can check the chain. */
export function writeAuditFile({ document, audit }: EvidenceRecord): Buffer {
  const lines = audit.events.map(({ hash, ...hashed }) => {
    return `{"hash":${JSON.stringify(hash)},${canonicalize(hashed)?.slice(1)}`;
  });
  const opening = `{"documentId":${JSON.stringify(document.id)},"head":${JSON.stringify(audit.head)}`;
  return Buffer.from(`${opening},"events":[\n${lines.join(',\n')}\n]}\n`);
}

/** Whether the file holds the whole chain that was sealed, and that chain completes this PDF. */
export function isSealedAudit(file: Uint8Array, statement: Statement): boolean {
  if (file.length > MAX_BYTES) return false;
  try {
    // No schema: the hashes cover every field, and a later release may record other events.
    const { events } = JSON.parse(view(file).toString()) as { events: AuditEvent[] };
    return (
      events.length === statement.auditEvents &&
      isChainIntact(statement.documentId, events, statement.auditHead) &&
      events.some(({ type, data }) => type === 'completed' && data.sha256 === statement.finalSha256)
    );
  } catch {
    // It is not JSON, or not a list of events.
    return false;
  }
}
