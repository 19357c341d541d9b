import type { PointGroup } from 'signature_pad';
import { normalizeLine, type MarkMethod } from '@rubrica/shared/contracts';
import { isBlank } from './strokes';

/** Each way of signing keeps its own work, so looking at another loses nothing. */
export interface MarkDraft {
  method: MarkMethod;
  strokes: PointGroup[];
  typed: string;
  /** A PNG data URL. */
  uploaded: string | null;
}

export const MISSING_MARK: Record<MarkMethod, string> = {
  drawn: 'Dibuja tu firma en el recuadro para continuar',
  typed: 'Escribe tu nombre para continuar',
  uploaded: 'Elige una imagen de tu firma para continuar',
};

export function hasMark({ method, strokes, typed, uploaded }: MarkDraft): boolean {
  if (method === 'drawn') return !isBlank(strokes);
  return method === 'typed' ? normalizeLine(typed) !== '' : uploaded !== null;
}
