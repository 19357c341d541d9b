import type { Face } from './fonts';

export interface Style {
  face: Face;
  size: number;
  /** The height of a line. */
  leading: number;
  /** As `#rrggbb`. */
  color: string;
}

export const COLORS = {
  ink: '#111827',
  muted: '#555f6e',
  rule: '#dde1e7',
  tint: '#f3f4f7',
  alert: '#9a3412',
  white: '#ffffff',
};

const { ink, muted, alert } = COLORS;

/** Text never takes the company's colour, which may be too pale to read. */
export const STYLES = {
  title: { face: 'bold', size: 21, leading: 27, color: ink },
  subtitle: { face: 'regular', size: 12, leading: 16, color: ink },
  heading: { face: 'bold', size: 11.5, leading: 16, color: ink },
  name: { face: 'bold', size: 10, leading: 14, color: ink },
  strong: { face: 'bold', size: 8.5, leading: 12, color: ink },
  body: { face: 'regular', size: 8.5, leading: 12, color: ink },
  label: { face: 'regular', size: 8.5, leading: 12, color: muted },
  alert: { face: 'bold', size: 8.5, leading: 12, color: alert },
  column: { face: 'bold', size: 7, leading: 12, color: muted },
  note: { face: 'regular', size: 7.5, leading: 10, color: muted },
  hash: { face: 'mono', size: 8, leading: 12, color: ink },
  smallHash: { face: 'mono', size: 6.5, leading: 10, color: muted },
} satisfies Record<string, Style>;

export type Span = [text: string, style: Style];
