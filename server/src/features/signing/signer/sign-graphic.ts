import { isDeepStrictEqual } from 'node:util';
import type { GraphicOptions, SignatureSaved } from '@rubrica/shared/contracts';
import { newId, sha256 } from '../../../platform/crypto/digest';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { loadDocument, signerOf, type SignerScope } from '../load-document';
import { appendRevision, StaleRevision } from '../revisions/append-revision';
import { inTurn } from '../revisions/in-turn';
import { layoutOf } from '../revisions/layout-of';
import { listRevisions, readCurrentPdf } from '../revisions/read-revisions';
import { checkReadyToSign, valuesOf } from './check-ready-to-sign';
import { findSaved, recordSignature } from './record-signature';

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
  const markSha256 = sha256(mark);
  const earlier = await findSaved(platform, scope, markSha256);
  if (earlier) return earlier;

  const loaded = await loadDocument(db, scope);
  const { document } = loaded;
  const signer = signerOf(loaded, scope.signerId);
  const now = platform.clock();
  const revisions = await listRevisions(db, document);
  const attempt = { kind: 'graphic', signer, revisions, options, now } as const;
  const { servedSha256, values } = checkReadyToSign(loaded, attempt);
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
        fiel: null,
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
