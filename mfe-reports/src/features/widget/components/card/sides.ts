import type { IdType, Side } from '@rubrica/shared/contracts';

export interface CardSide {
  document: IdType;
  side: Side;
}

interface SideWords {
  title: string;
  lead: string;
}

const INE: Record<Side, SideWords> = {
  front: {
    title: 'Frente de tu INE',
    lead: 'Es el lado con tu foto. Deben verse las cuatro esquinas, sin reflejos.',
  },
  back: {
    title: 'Reverso de tu INE',
    lead: 'Ahora voltéala. Los tres renglones de abajo deben verse completos.',
  },
};

const PASSPORT: SideWords = {
  title: 'Tu pasaporte',
  lead: 'Ábrelo en la página de tu foto. Los dos renglones de abajo deben verse completos.',
};

export function wordsOf({ document, side }: CardSide): SideWords {
  return document === 'Passport' ? PASSPORT : INE[side];
}

export function isLastSide({ document, side }: CardSide): boolean {
  return document === 'Passport' || side === 'back';
}
