import {
  channelSchema,
  type AuditEvent,
  type AuditType,
  type SignatureRecord,
} from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/database/database';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { readTrail } from '../audit/read-trail';
import {
  loadDocument,
  signerOf,
  type AssignedSigner,
  type Loaded,
  type Scope,
} from '../load-document';
import { signatures, type SignatureRow } from '../tables';

/** Taken from the audit chain wherever that says it, so that the two cannot disagree. */
function recordOf(
  signature: SignatureRow,
  signer: AssignedSigner,
  signed: AuditEvent,
  events: AuditEvent[],
): SignatureRecord {
  const own = events.filter(
    (event) => event.signerId === signer.id && event.sequence < signed.sequence,
  );
  // What happened at an address that was then corrected was somebody else's doing.
  const moved = own.findLastIndex(
    ({ type, data }) => type === 'signer_corrected' && data.from !== data.to,
  );
  const before = (...types: AuditType[]): AuditEvent[] =>
    own.slice(moved + 1).filter(({ type }) => types.includes(type));
  const { data } = signed;
  const verified = before('code_verified', 'code_reused').at(-1);
  const viewed = before('viewed').find((event) => event.data.sha256 === signature.servedSha256);
  const invited = before('invited').find((event) => event.data.delivery !== 'saved');
  const { email, phone, address, rfc, curp, capacity } = signer;

  return {
    id: signature.id,
    signerId: signer.id,
    kind: signature.kind,
    method: signature.method,
    name: data.name ?? address,
    invited: { email, phone, name: data.invitedName ?? null, rfc, curp, capacity },
    provenAddress: verified?.data.to ?? address,
    provenBy: channelSchema.parse(verified?.data.channel ?? 'email'),
    wasCodeSent: verified?.data.delivery !== 'saved',
    isCodeReused: verified?.type === 'code_reused',
    fiel: signature.fiel,
    identity: signature.identity ?? undefined,
    wallet: signature.wallet,
    walletSignature: data.walletSignature ?? null,
    keyOpenedBy: signature.fiel && (data.keyOpenedBy === 'server' ? 'server' : 'signer'),
    invitedAt: invited?.time ?? null,
    codeVerifiedAt: verified?.data.verifiedAt ?? verified?.time ?? null,
    viewedAt: viewed?.time ?? null,
    signingCodeVerifiedAt: before('signing_code_verified').at(-1)?.time ?? null,
    signedAt: signature.signedAt.toISOString(),
    ip: signed.ip,
    userAgent: signed.userAgent,
    location: signed.location,
    viewerFailed: data.viewer === 'failed',
    viewerSkipped: data.viewer === 'skipped',
    consent: data.consent ?? '',
    servedSha256: signature.servedSha256,
    sha256: data.sha256 ?? '',
  };
}

/** In the order in which they were made. */
export async function signatureRecords(
  db: Db,
  loaded: Loaded,
  events: AuditEvent[],
): Promise<SignatureRecord[]> {
  const rows = await db
    .select()
    .from(signatures)
    .where(eq(signatures.documentId, loaded.document.id));
  return events.flatMap((event) => {
    const row = event.type === 'signed' && rows.find(({ id }) => id === event.data.signatureId);
    return row ? [recordOf(row, signerOf(loaded, row.signerId), event, events)] : [];
  });
}

export async function readSignature(
  { db }: Platform,
  scope: Scope,
  signatureId: string,
): Promise<SignatureRecord> {
  const loaded = await loadDocument(db, scope);
  const { events } = await readTrail(db, loaded.document);
  const record = (await signatureRecords(db, loaded, events)).find(({ id }) => id === signatureId);
  if (!record) throw new AppError('signature_not_found');
  return record;
}
