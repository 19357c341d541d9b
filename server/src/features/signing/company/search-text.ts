import type { DocumentRow, SignerRow } from '../tables';

/** Lower case with no accents, so that "munoz" finds "Muñoz" under any database locale. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function searchTextOf(
  document: Pick<DocumentRow, 'name' | 'externalId' | 'numeroSolicitud'>,
  signers: SignerRow[],
): string {
  const people = signers.flatMap(({ name, email, phone }) => [name, email, phone]);
  const texts = [document.name, document.externalId, document.numeroSolicitud, ...people];
  return fold(texts.filter(Boolean).join('\n'));
}
