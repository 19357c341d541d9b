import type { DocumentType, SignerKind } from '@rubrica/shared/contracts';

export const KIND_LABELS: Record<SignerKind, string> = {
  graphic: 'Firma electrónica simple',
  fiel: 'e.firma (FIEL)',
  block_chain: 'Firma con wallet',
};

export const EVERY_KIND: SignerKind[] = ['graphic', 'fiel', 'block_chain'];
export const USUAL_KINDS: SignerKind[] = ['graphic', 'fiel'];

export function isFielOnly(kinds: SignerKind[]): boolean {
  return kinds.includes('fiel') && kinds.length === 1;
}

/** A pagaré starts with the e.firma alone. Between the other types, the choice of kinds stays. */
export function kindsAfter(
  kinds: SignerKind[],
  from: DocumentType,
  to: DocumentType,
): SignerKind[] {
  if (from === to) return kinds;
  if (to === 'pagare') return ['fiel'];
  return from === 'pagare' ? USUAL_KINDS : kinds;
}

/** What the server allows a signer for whom no kinds are given. */
export function defaultKinds(type: DocumentType): SignerKind[] {
  return type === 'pagare' ? ['fiel'] : EVERY_KIND;
}
