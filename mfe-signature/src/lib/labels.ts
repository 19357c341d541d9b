import type { DocumentType, SignerKind } from '@rubrica/shared/contracts';

export const TYPE_LABELS: Record<DocumentType, string> = {
  contrato: 'Contrato',
  pagare: 'Pagaré',
  otro: 'Otro',
};

export const KIND_LABELS: Record<SignerKind, string> = {
  graphic: 'Firma electrónica simple',
  fiel: 'e.firma (FIEL)',
  block_chain: 'Firma con wallet',
};

export function isFielOnly(kinds: SignerKind[]): boolean {
  return kinds.includes('fiel') && kinds.length === 1;
}
