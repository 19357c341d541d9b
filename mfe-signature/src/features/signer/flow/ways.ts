import type { SignerKind, SignerView } from '@rubrica/shared/contracts';

export interface Ways {
  /** In the order in which they are offered. */
  kinds: SignerKind[];
  /** Why there is none. */
  obstacle: string | null;
}

const ORDER: SignerKind[] = ['graphic', 'fiel', 'block_chain'];

function obstacleOf({ signer: { kinds }, company }: SignerView): string {
  if (!kinds.includes('block_chain')) {
    return `Este documento solo se firma con e.firma, y ${company.name} todavía tiene que terminar de configurarla. Avísale, y vuelve a este mismo enlace cuando esté lista.`;
  }
  const missing = kinds.includes('fiel')
    ? 'e.firma o con wallet, y ninguna de las dos está activada'
    : 'wallet, y esa forma de firmar no está activada';
  return `Este documento solo se firma con ${missing} por ahora. Avisa a ${company.name} y vuelve después a este mismo enlace.`;
}

/** How this signer can sign today. */
export function waysOf(view: SignerView, hasWallet: boolean): Ways {
  const works = { graphic: true, fiel: view.acceptsFiel, block_chain: hasWallet };
  const kinds = ORDER.filter((kind) => works[kind] && view.signer.kinds.includes(kind));
  return { kinds, obstacle: kinds.length > 0 ? null : obstacleOf(view) };
}
