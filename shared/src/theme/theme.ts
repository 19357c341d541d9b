import {
  colorOr,
  DEFAULT_PRIMARY,
  DEFAULT_SECONDARY,
  readableOn,
  shadesOf,
  textColorOn,
} from '../contracts';

export interface BrandColors {
  primary?: string;
  secondary?: string;
}

export interface Theme {
  primary: string;
  secondary: string;
  onPrimary: string;
  onSecondary: string;
  background: string;
  secondaryBackground: string;
  text: string;
  secondaryText: string;
}

/** The theme is never dark, so only the brand colours vary. */
export const PAGE_COLORS = {
  background: '#fdfdfd',
  secondaryBackground: '#0b132b',
  text: '#000000',
  secondaryText: 'rgba(0, 0, 0, 0.6)',
} as const;

/** WCAG asks for 4.5; the rest is room for the tinted backgrounds that brand text sits on. */
const TEXT_CONTRAST = 5.5;

export function createTheme(colors: BrandColors = {}): Theme {
  const primary = colorOr(DEFAULT_PRIMARY, colors.primary);
  const secondary = colorOr(DEFAULT_SECONDARY, colors.secondary);
  return {
    ...PAGE_COLORS,
    primary,
    secondary,
    onPrimary: textColorOn(primary),
    onSecondary: textColorOn(secondary),
  };
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
}

function contrastOnWhite(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** A yellow brand makes a fine button and an unreadable link, so text gets a darker form. */
function inkOf(color: string): string {
  let channels = channelsOf(color);
  while (contrastOnWhite(channels) < TEXT_CONTRAST) {
    channels = channels.map((channel) => Math.floor(channel * 0.95));
  }
  return `rgb(${channels.join(', ')})`;
}

export function cssVariablesOf(theme: Theme): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const name of ['primary', 'secondary'] as const) {
    const color = theme[name];
    for (const [shade, value] of Object.entries(shadesOf(color))) {
      variables[`--rubrica-${name}-${shade}`] = value;
    }
    variables[`--rubrica-${name}-contrast`] = readableOn(color);
    variables[`--rubrica-${name}-ink`] = inkOf(color);
    variables[`--rubrica-${name}-rgb`] = channelsOf(color).join(', ');
  }
  return variables;
}
