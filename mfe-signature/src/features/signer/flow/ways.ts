import type { SignerView } from '@rubrica/shared/contracts';

export interface Ways {
  graphic: boolean;
  fiel: boolean;
  /** Why there is none. */
  obstacle: string | null;
}

/** How this signer can sign today. */
export function waysOf({ signer, acceptsFiel, company }: SignerView): Ways {
  const graphic = signer.kinds.includes('graphic');
  const asksFiel = signer.kinds.includes('fiel');
  const fiel = asksFiel && acceptsFiel;
  const obstacle = asksFiel
    ? `Este documento solo se firma con e.firma, y ${company.name} todavía tiene que terminar de configurarla. Avísale, y vuelve a este mismo enlace cuando esté lista.`
    : `Este documento pide un tipo de firma que no está disponible aquí. Pide a ${company.name} que te lo envíe de nuevo.`;
  return { graphic, fiel, obstacle: graphic || fiel ? null : obstacle };
}
