import type { CSSProperties } from 'react';
import { textColorOn, type Box } from '../../contracts';
import { rectOf, type PageLayout } from './page-layout';

/** Puts a `.pdf-box` element over its page, in a `#rrggbb` colour. */
export function boxStyle(layout: PageLayout, box: Box, color: string): CSSProperties {
  const colors = {
    '--pdf-box': color,
    '--pdf-box-tint': `${color}1f`,
    '--pdf-box-text': textColorOn(color),
  };
  return { ...rectOf(layout, box), ...colors };
}
