import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { isoOrNull } from '../../../platform/clock';
import type { Db } from '../../../platform/database/database';
import type { Platform } from '../../../platform/platform';
import { findReports } from '../../kyc';
import { readTrail } from '../audit/read-trail';
import { findIdentity } from '../identity/find-identity';
import { loadDocument, type Scope } from '../load-document';
import { findConstancia } from '../nom151/store-constancia';
import { proceedingOf } from '../proceedings/find-proceeding';
import { ownFields } from '../revisions/layout-of';
import { signatures, type DocumentRow, type SignatureRow, type SignerRow } from '../tables';
import { presentInvited, presentSigner, presentSummary, presentValues } from './present';

function sealingProblemOf(document: DocumentRow): DocumentDetails['sealingProblem'] {
  if (document.status !== 'sealing' || document.sealingFailures === 0) return null;
  const sentences = [
    'Las firmas están guardadas, pero no pudimos añadir el sello de tiempo final',
    document.sealingProblem,
    'Seguimos intentándolo.',
  ];
  return { message: sentences.filter(Boolean).join('. '), attempts: document.sealingFailures };
}

function signedValuesOf(signer: SignerRow): SignerDetails['values'] {
  if (!signer.signedAt) return [];
  const byKey = new Map(ownFields(signer).map((field) => [field.key, field]));
  return [...byKey.values()].map(({ key, label, type, value }) => ({
    key,
    label,
    type,
    value: value ?? '',
  }));
}

/** After a signature, it is what counted then, whatever became of the report. */
async function kycOf(
  db: Db,
  document: DocumentRow,
  signer: SignerRow,
  signature: SignatureRow | undefined,
): Promise<SignerDetails['kyc']> {
  if (signature) {
    if (!signature.identity) return null;
    const [report] = await findReports(db, document.companyId, [signature.identity.reportId]);
    return { state: 'verified', reportId: report?.id ?? null };
  }
  const { state, report } = await findIdentity(db, document, signer);
  return state && { state, reportId: report?.id ?? null };
}

export async function readDetails(platform: Platform, scope: Scope): Promise<DocumentDetails> {
  const { db } = platform;
  const loaded = await loadDocument(db, scope);
  const { document } = loaded;
  const signed = await db.select().from(signatures).where(eq(signatures.documentId, document.id));

  async function detailsOf(signer: SignerRow): Promise<SignerDetails> {
    const signature = signed.find(({ signerId }) => signerId === signer.id);
    return {
      ...presentSigner(loaded, signer),
      ...(await presentInvited(platform, signer)),
      channel: signer.channel,
      rfc: signer.rfc,
      curp: signer.curp,
      capacity: signer.capacity,
      kinds: signer.kinds,
      places: signer.places,
      inviteMail: signer.inviteMail,
      invitedAt: isoOrNull(signer.invitedAt),
      viewedAt: isoOrNull(signer.viewedAt),
      reminders: signer.reminders,
      declineReason: signer.declineReason,
      values: signedValuesOf(signer),
      kyc: await kycOf(db, document, signer, signature),
      signature: signature
        ? {
            id: signature.id,
            kind: signature.kind,
            servedSha256: signature.servedSha256,
            fiel: signature.fiel,
            wallet: signature.wallet,
          }
        : null,
    };
  }

  const { nom151, nom151Problem, nom151Failures } = document;
  return {
    ...presentSummary(loaded),
    signers: await Promise.all(loaded.signers.map(detailsOf)),
    fileName: document.fileName,
    pageCount: document.pages.length,
    ordered: document.ordered,
    registrationOpen: document.registrationOpen,
    sendEmailToUser: document.sendEmailToUser,
    requireSigningCode: document.requireSigningCode,
    remindEveryDays: document.remindEveryDays,
    proceeding: await proceedingOf(db, document),
    undelivered: document.undelivered,
    documentFields: presentValues(loaded),
    originalSha256: document.originalSha256,
    currentSha256: document.currentSha256,
    nom151,
    constancia: (await findConstancia(db, document))?.verdict ?? null,
    nom151Problem:
      nom151Problem === null ? null : { message: nom151Problem, attempts: nom151Failures },
    sealingProblem: sealingProblemOf(document),
    audit: await readTrail(db, document),
  };
}
