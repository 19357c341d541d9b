import type { ReactElement } from 'react';
import { checkFieldValue, printFieldValue, type Box, type FieldType } from '../../contracts';
import { fitValue } from './fit-value';

/** What the PDF will show for what was typed. Nothing, if it would be refused. */
export function printedValue(type: FieldType, typed: string): string {
  const checked = checkFieldValue(type, typed);
  return checked.ok ? printFieldValue(type, checked.value) : '';
}

/** Covers its parent. Each line is stretched to its width in the PDF's font, which may be absent. */
export function ValueText({ text, box }: { text: string; box: Box }): ReactElement {
  const { size, lines } = fitValue(text, box);
  return (
    <svg
      viewBox={`0 0 ${box.w} ${box.h}`}
      aria-hidden
      style={{
        position: 'absolute',
        inset: 0,
        width: '100%',
        height: '100%',
        font: `400 ${size}px 'DejaVu Sans Condensed', sans-serif`,
      }}
    >
      {lines.map(({ text: line, x, y, width }, row) => (
        <text key={row} x={x} y={y} textLength={width} lengthAdjust="spacingAndGlyphs">
          {line}
        </text>
      ))}
    </svg>
  );
}
