export const DEFAULT_PRIMARY = '#6847a2';
export const DEFAULT_SECONDARY = '#050217';

const SHADE_OFFSETS = {
  50: 210,
  100: 180,
  200: 120,
  300: 90,
  400: 60,
  500: 30,
  600: 0,
  700: -10,
  800: -20,
  900: -30,
} as const;

export type Shade = keyof typeof SHADE_OFFSETS;

function channels(color: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

function shift(color: string, offset: number): string {
  const shifted = channels(color).map((channel) => Math.min(255, Math.max(0, channel + offset)));
  return `#${shifted.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Ten shades of a `#rrggbb` colour, which is itself shade 600. */
export function shadesOf(color: string): Record<Shade, string> {
  const entries = Object.entries(SHADE_OFFSETS).map(([shade, by]) => [shade, shift(color, by)]);
  return Object.fromEntries(entries) as Record<Shade, string>;
}

/** The text colour that reads on a `#rrggbb` background. */
export function textColorOn(color: string): '#000000' | '#ffffff' {
  const [red, green, blue] = channels(color);
  return (red * 299 + green * 587 + blue * 114) / 1000 > 128 ? '#000000' : '#ffffff';
}

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio between two `#rrggbb` colours, from 1 to 21. */
export function contrastOf(first: string, second: string): number {
  const levels = [luminanceOf(first) + 0.05, luminanceOf(second) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** `textColorOn`, unless that falls short of WCAG AA, as white does on pure red. */
export function readableOn(color: string): '#000000' | '#ffffff' {
  const usual = textColorOn(color);
  if (contrastOf(usual, color) >= 4.5) return usual;
  return usual === '#000000' ? '#ffffff' : '#000000';
}

export function colorOr(fallback: string, color: unknown): string {
  return typeof color === 'string' && /^#[0-9a-f]{6}$/i.test(color) ? color : fallback;
}
