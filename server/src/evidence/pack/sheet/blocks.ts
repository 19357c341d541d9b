import type { Cell, Flow } from './flow';
import { COLORS, STYLES, type Span } from './styles';

export const LABEL_WIDTH = 132;

/** A label and its value. One whose value is null is left out. */
export type Fact = [label: string, value: string | Span[] | null];

export function hash(value: string): Span[] {
  return [[value, STYLES.hash]];
}

export function cellOf(value: string | Span[]): Cell {
  return { spans: typeof value === 'string' ? [[value, STYLES.body]] : value };
}

export function labelOf(label: string): Cell {
  return { width: LABEL_WIDTH, spans: [[label, STYLES.label]] };
}

export function heading(flow: Flow, title: string, keep = 60): void {
  flow.skip(16);
  flow.row([{ spans: [[title, STYLES.heading]] }], { isFlush: true, hasRule: true, keep });
  flow.page.fill([{ x: flow.area.x, y: flow.y - 1.5, w: 28, h: 1.5 }], flow.accent);
}

export function paragraph(flow: Flow, ...spans: Span[]): void {
  flow.row([{ spans }], { isFlush: true, padding: 4 });
}

export function facts(flow: Flow, list: Fact[]): void {
  for (const [label, value] of list) {
    if (value !== null) flow.row([labelOf(label), cellOf(value)], { hasRule: true, padding: 2.5 });
  }
}

/** The titles of a table's columns. */
export function columnTitles(
  flow: Flow,
  columns: [title: string, width?: number][],
  keep = 36,
): void {
  const cells = columns.map(([title, width]): Cell => ({
    width,
    spans: [[title.toUpperCase(), STYLES.column]],
  }));
  flow.row(cells, { fill: COLORS.tint, padding: 2, keep });
}
