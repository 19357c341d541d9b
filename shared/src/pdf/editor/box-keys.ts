import type { Box } from '../../contracts';
import { frameOf, type PageLayout, type Point } from '../viewer/page-layout';
import { moveBox, resizeBox, turnPage, type Size } from './box-geometry';

const STEP = 5;

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const SHORTCUTS = [
  ['Flechas', 'Mover; con Ctrl o ⌘, de punto en punto'],
  ['Mayús + flechas', 'Cambiar el tamaño'],
  ['Re Pág, Av Pág', 'Pasar a otra página'],
  ['Intro', 'Ir a sus propiedades'],
  ['Ctrl + D', 'Duplicar'],
  ['Supr', 'Quitar'],
  ['Ctrl + Z', 'Deshacer; con Mayús, rehacer'],
] as const;

/** The box after a key is pressed, or null when that key means nothing here. */
export function boxAfterKey(
  layout: PageLayout,
  box: Box,
  press: Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey'>,
  smallest: Size,
): Box | null {
  if (press.key === 'PageUp') return turnPage(layout, box, -1);
  if (press.key === 'PageDown') return turnPage(layout, box, 1);

  const arrow = ARROWS[press.key];
  if (!arrow) return null;
  const step = press.ctrlKey || press.metaKey ? 1 : STEP;
  const by = { x: arrow.x * step, y: arrow.y * step };
  const { size } = frameOf(layout, box.page);
  return press.shiftKey ? resizeBox(box, by, size, smallest) : moveBox(box, by, size);
}
