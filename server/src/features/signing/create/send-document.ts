import type { CreatedDocument } from '@rubrica/shared/contracts';
import { sha256 } from '../../../platform/crypto/digest';
import { createOnce } from '../../../platform/idempotency/create-once';
import type { Platform } from '../../../platform/platform';
import { presentInvited, presentValues } from '../company/present';
import { loadDocument, type Scope } from '../load-document';
import { createDocument, type NewDocument } from './create-document';

export async function readCreated(platform: Platform, scope: Scope): Promise<CreatedDocument> {
  const loaded = await loadDocument(platform.db, scope);
  return {
    id: scope.documentId,
    status: loaded.document.status,
    signers: await Promise.all(loaded.signers.map((signer) => presentInvited(platform, signer))),
    unplacedFields: presentValues(loaded).flatMap(({ key, inPdf }) => (inPdf ? [] : key)),
  };
}

/** What happens when a company sends a PDF. Repeating it with the same key creates nothing more. */
export async function sendDocument(
  platform: Platform,
  request: Omit<NewDocument, 'originalSha256'>,
  key?: string,
): Promise<CreatedDocument> {
  const { companyId, file, input } = request;
  const originalSha256 = sha256(file.bytes);
  const requestSha256 = sha256(originalSha256, JSON.stringify(input));

  const documentId = await createOnce(platform, { companyId, key, requestSha256 }, (claim) =>
    createDocument(platform, { ...request, originalSha256 }, claim),
  );

  return readCreated(platform, { companyId, documentId });
}
