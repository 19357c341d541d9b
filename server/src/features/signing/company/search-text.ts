import { searchableText } from '../../../platform/database/search';
import type { DocumentRow, SignerRow } from '../tables';

export function searchTextOf(
  document: Pick<DocumentRow, 'name' | 'externalId' | 'numeroSolicitud'>,
  signers: SignerRow[],
): string {
  const people = signers.flatMap(({ name, email, phone }) => [name, email, phone]);
  return searchableText([document.name, document.externalId, document.numeroSolicitud, ...people]);
}
