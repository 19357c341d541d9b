import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { changeDocument, updateDocument } from '../change-document';
import { loadDocument, type Scope } from '../load-document';
import type { DocumentRow } from '../tables';
import { askAuthority } from '../timestamps/ask-authority';
import { judgeToken } from '../timestamps/judge-token';
import { NO_PROVIDER } from './request-constancia';
import { findConstancia, storeConstancia } from './store-constancia';

const PROVIDER = 'El proveedor de constancias';

/** Providers charge for each, and the operator may since have installed what an earlier one lacked. */
async function tokenFor(platform: Platform, document: DocumentRow): Promise<Buffer> {
  const sha256 = document.currentSha256;
  const earlier = await findConstancia(platform.db, document);
  if (earlier) {
    const token = Buffer.from(earlier.token, 'base64');
    if ((await judgeToken(platform, token, { hash: sha256 })).nom151) return token;
  }
  const { nom151Url: url, nom151Policy: policy } = platform.config;
  if (!url) throw new AppError('not_available', NO_PROVIDER);
  // Any sound token is kept, even one that will not count: asking again would only buy another.
  return (await askAuthority(platform, { who: PROVIDER, url, sha256, policy })).token;
}

function showFailure(platform: Platform, scope: Scope, error: unknown): Promise<void> {
  const reason = error instanceof AppError ? error.message : 'Algo falló de nuestro lado';
  return changeDocument(platform, scope, async (change) => {
    const { nom151, nom151Failures } = change.document;
    if (nom151 !== 'pending') return;
    const nom151Problem = `${reason}. Seguimos intentándolo.`;
    await updateDocument(change, { nom151Problem, nom151Failures: nom151Failures + 1 });
  });
}

/** Gets a constancia for the final PDF, which does not change. A failure is shown and tried again. */
export async function obtainConstancia(platform: Platform, scope: Scope): Promise<void> {
  const { document } = await loadDocument(platform.db, scope);
  if (document.nom151 !== 'pending') return;
  try {
    const token = await tokenFor(platform, document);
    const check = await judgeToken(platform, token, { hash: document.currentSha256 });
    await changeDocument(platform, scope, async (change) => {
      // The company may have uploaded one meanwhile.
      if (change.document.nom151 !== 'pending') return;
      await storeConstancia(change, { token, verdict: { ...check, source: 'provider' } });
    });
  } catch (error) {
    await showFailure(platform, scope, error);
    throw error;
  }
}
