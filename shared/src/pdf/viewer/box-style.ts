import type { CSSProperties } from 'react';
import { textColorOn, type Box } from '../../contracts';
import { rectOf, type PageLayout } from './page-layout';

const LABEL_SIZE = 11;

/** Puts a `.pdf-box` element over its page, in a `#rrggbb` colour. */
export function boxStyle(layout: PageLayout, box: Box, color: string): CSSProperties {
  const colors = {
    '--pdf-box': color,
    '--pdf-box-tint': `${color}1f`,
    '--pdf-box-text': textColorOn(color),
  };
  const rect = rectOf(layout, box);
  // A one-line field on a phone is only a few pixels tall.
  return { ...rect, ...colors, fontSize: Math.min(rect.height * 0.7, LABEL_SIZE) };
}
