import { ERRORS, type TokenCheck } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Actor } from '../audit/record-event';
import { changeDocument } from '../change-document';
import { loadDocument, type Scope } from '../load-document';
import { judgeToken } from '../timestamps/judge-token';
import { checkLacksConstancia } from './request-constancia';
import { storeConstancia, whyNotNom151 } from './store-constancia';

function checkIsConstancia(check: TokenCheck): void {
  const unverified = (why: string): AppError =>
    new AppError('constancia_unverified', `${ERRORS.constancia_unverified[1]}: ${why}`);
  if (check.issuer === null) throw unverified('no trae el certificado de su emisor');
  if (!check.intact) throw new AppError('constancia_broken');
  if (check.hashAlgorithm !== 'sha256') throw unverified('no usa SHA-256');
  if (!check.matches) throw new AppError('constancia_mismatch');
  if (!check.nom151) throw unverified(whyNotNom151(check));
}

/** Takes a constancia that the company obtained elsewhere, if it verifies and covers the final PDF. */
export async function uploadConstancia(
  platform: Platform,
  scope: Scope,
  token: Buffer,
  by: Actor,
): Promise<void> {
  const { document } = await loadDocument(platform.db, scope);
  checkLacksConstancia(document);
  const check = await judgeToken(platform, token, { hash: document.currentSha256 });
  checkIsConstancia(check);

  await changeDocument(platform, scope, async (change) => {
    checkLacksConstancia(change.document);
    await storeConstancia(change, { token, verdict: { ...check, source: 'upload' }, by });
  });
}
