import type { DocumentType, SignerKind } from '@rubrica/shared/contracts';

export const KIND_NAMES: Record<SignerKind, string> = {
  graphic: 'Firma electrónica simple',
  fiel: 'Firma con e.firma (FIEL)',
  block_chain: 'Firma con wallet',
};

export const TYPE_NAMES: Record<DocumentType, string> = {
  contrato: 'Contrato',
  pagare: 'Pagaré',
  otro: 'Otro',
};
