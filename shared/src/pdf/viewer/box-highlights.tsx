import type { ReactElement } from 'react';
import type { Box } from '../../contracts';
import { boxStyle } from './box-style';
import type { PageLayout } from './page-layout';

export interface Highlight {
  box: Box;
  label: string;
  /** A `#rrggbb` colour. */
  color: string;
}

interface BoxHighlightsProps {
  layout: PageLayout;
  highlights: Highlight[];
}

/** An overlay for the viewer that points at boxes, and lets the text under them be selected. */
export function BoxHighlights({ layout, highlights }: BoxHighlightsProps): ReactElement {
  const onPages = highlights.filter(({ box }) => box.page <= layout.frames.length);
  return (
    <>
      {onPages.map(({ box, label, color }, index) => (
        <div
          key={index}
          className="pdf-box pdf-highlight"
          role="img"
          aria-label={`${label}, página ${box.page}`}
          style={boxStyle(layout, box, color)}
        >
          <span className="pdf-box-label">{label}</span>
        </div>
      ))}
    </>
  );
}
