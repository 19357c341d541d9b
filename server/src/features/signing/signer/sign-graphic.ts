import { isDeepStrictEqual } from 'node:util';
import type { GraphicOptions, SignatureSaved } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import { newId, sha256 } from '../../../platform/crypto/digest';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { appendRevision, StaleRevision } from '../revisions/append-revision';
import { inTurn } from '../revisions/in-turn';
import { layoutOf } from '../revisions/layout-of';
import { listRevisions, readCurrentPdf } from '../revisions/read-revisions';
import { signatures } from '../tables';
import { checkReadyToSign, valuesOf } from './check-ready-to-sign';
import { presentSaved, recordSignature } from './record-signature';

interface Request {
  scope: SignerScope;
  options: GraphicOptions;
  client: Client;
}

async function signNewestRevision(
  platform: Platform,
  { scope, options, client }: Request,
  mark: Uint8Array,
): Promise<SignatureSaved> {
  const { db } = platform;
  const loaded = await loadDocument(db, scope);
  const { document } = loaded;
  const signer = signerOf(loaded, scope.signerId);

  const markSha256 = sha256(mark);

  // A double tap, or a retry after a lost answer.
  const [earlier] = await db.select().from(signatures).where(eq(signatures.signerId, signer.id));
  if (earlier) return presentSaved(earlier, document, earlier.markSha256 === markSha256);

  const now = platform.clock();
  const revisions = await listRevisions(db, document);
  const { servedSha256, values } = checkReadyToSign(loaded, { signer, revisions, options, now });
  const name = signer.name ?? options.name ?? signer.email;
  const signatureId = newId();

  const pdf = await readCurrentPdf(platform, document);
  const { appended } = await platform.workers.run('addGraphicSignature', {
    pdf,
    documentId: document.id,
    signer: layoutOf(signer, document.pages, document.allowAllPages || options.signInAllPages),
    allPages: options.signInAllPages,
    mark,
    name,
    email: signer.email,
    signatureId,
    servedSha256,
    values,
    authority: platform.authority,
    now,
  });

  const revision = {
    document,
    pdf,
    appended,
    kind: 'signature',
    addsValues: values.length > 0,
  } as const;
  return appendRevision(platform, revision, (change) => {
    if (!isDeepStrictEqual(valuesOf(signerOf(change, signer.id)), values))
      throw new StaleRevision();
    return recordSignature(change, {
      signature: {
        id: signatureId,
        signerId: signer.id,
        kind: 'graphic',
        method: options.method ?? null,
        markSha256,
        servedSha256,
        signedAt: now,
      },
      name,
      client,
      location: options.geolocation,
      viewer: options.viewer,
    });
  });
}

/** What happens when a signer signs with a drawn, typed or uploaded mark. */
export async function signGraphic(
  platform: Platform,
  request: Request & { image: Buffer },
): Promise<SignatureSaved> {
  const mark = await platform.workers.run('normalizeMark', { image: request.image });
  return inTurn(request.scope.documentId, () => signNewestRevision(platform, request, mark));
}
