import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { asActor, recordEvent } from '../audit/record-event';
import { changeDocument, updateSigner } from '../change-document';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { downloadCurrent } from '../revisions/download-pdf';

/** Gives a signer the newest revision and, until they sign, records that they were served it. */
export async function serveDocument(
  platform: Platform,
  scope: SignerScope,
  client: Client,
): Promise<Download> {
  const loaded = await loadDocument(platform.db, scope);
  const { document } = loaded;
  const hasSigned = signerOf(loaded, scope.signerId).signedAt !== null;
  // A document sent by mistake can be taken back, but never from someone who signed it.
  if (!hasSigned && document.status !== 'open') throw new AppError('document_closed');

  const download = await downloadCurrent(platform, document);
  if (hasSigned) return download;

  await changeDocument(platform, scope, async (change) => {
    const signer = signerOf(change, scope.signerId);
    const { id, served, viewedAt, signedAt } = signer;
    if (signedAt || served.includes(document.revision)) return;
    await updateSigner(change, id, {
      served: [...served, document.revision],
      viewedAt: viewedAt ?? change.now,
    });
    await recordEvent(change, {
      type: 'viewed',
      by: asActor(signer, client),
      signerId: id,
      data: { sha256: document.currentSha256 },
    });
  });
  return download;
}
