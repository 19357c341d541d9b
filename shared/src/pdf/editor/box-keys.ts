import type { Box } from '../../contracts';
import { frameOf, type PageLayout, type Point } from '../viewer/page-layout';
import { moveBox, resizeBox, turnPage } from './box-geometry';

const STEP = 5;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

export const KEYBOARD_HELP =
  'Con el teclado: las flechas mueven el recuadro, Mayús y flechas cambian su tamaño, ' +
  'Re Pág y Av Pág lo pasan de página, y Supr lo quita.';

/** The box after a key is pressed, or null when that key means nothing here. */
export function boxAfterKey(
  layout: PageLayout,
  box: Box,
  { key, shiftKey }: { key: string; shiftKey: boolean },
): Box | null {
  if (key === 'PageUp') return turnPage(layout, box, -1);
  if (key === 'PageDown') return turnPage(layout, box, 1);

  const by = ARROWS[key];
  if (!by) return null;
  const { size } = frameOf(layout, box.page);
  return shiftKey ? resizeBox(box, by, size) : moveBox(box, by, size);
}
