import type { GraphicOptions, SignatureSaved, SignerLocation } from '@rubrica/shared/contracts';
import type { Client } from '../../../platform/http/client';
import { recordEvent } from '../audit/record-event';
import { updateDocument, updateSigner, type Change } from '../change-document';
import { searchTextOf } from '../company/search-text';
import { applyAction } from '../life/apply-action';
import { signerOf } from '../load-document';
import { signatures, type DocumentRow, type SignatureRow } from '../tables';
import { consentOf } from './signing-terms';

interface Signing {
  signature: Omit<SignatureRow, 'documentId' | 'revision'>;
  /** As written in the PDF. */
  name: string;
  client: Client;
  location?: SignerLocation;
  viewer?: GraphicOptions['viewer'];
}

export function presentSaved(
  signature: Signing['signature'],
  document: DocumentRow,
  isThisMark: boolean,
): SignatureSaved {
  return {
    signatureId: signature.id,
    signedAt: signature.signedAt.toISOString(),
    status: document.status,
    isThisMark,
  };
}

/** Stores a signature whose revision `change` has just appended. */
export async function recordSignature(change: Change, signing: Signing): Promise<SignatureSaved> {
  const { signature, name } = signing;
  const { document } = change;
  const { id: signerId, email } = signerOf(change, signature.signerId);

  await applyAction(change, { type: 'sign', seatId: signerId }, async () => {
    await change.tx
      .insert(signatures)
      .values({ ...signature, documentId: document.id, revision: document.revision });
    await updateSigner(change, signerId, {
      signedAt: signature.signedAt,
      name: name === email ? null : name,
    });
    await updateDocument(change, { searchText: searchTextOf(document, change.signers) });
    await recordEvent(change, {
      type: 'signed',
      by: { ...signing.client, email },
      signerId,
      location: signing.location ?? { withheld: 'unavailable' },
      data: {
        signatureId: signature.id,
        kind: signature.kind,
        method: signature.method ?? undefined,
        viewer: signing.viewer,
        name,
        consent: consentOf(document),
        servedSha256: signature.servedSha256,
        sha256: document.currentSha256,
      },
    });
  });
  return presentSaved(signature, change.document, true);
}
