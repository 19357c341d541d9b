import { AppError } from '../../../platform/errors';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { companionName } from '../file-names';
import { loadDocument, type Scope } from '../load-document';
import { findConstancia } from './store-constancia';

export async function downloadConstancia({ db }: Platform, scope: Scope): Promise<Download> {
  const { document } = await loadDocument(db, scope);
  const found = await findConstancia(db, document);
  if (!found) throw new AppError('not_found', 'El documento no tiene constancia NOM-151');
  const label = found.verdict.nom151 ? 'constancia NOM-151' : 'sello del proveedor';
  return new Download(Buffer.from(found.token, 'base64'), 'application/timestamp-reply', {
    filename: companionName(document, label, 'tsr'),
  });
}
