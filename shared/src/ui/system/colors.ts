import { PAGE_COLORS } from '../../theme/theme';

type Tokens = Record<string, { value: string }>;

/** Chakra wants each token wrapped as `{ value }`. */
export function tokensOf(values: Record<string, string | number>): Tokens {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value: String(value) }]),
  );
}

/** Tints use `rgba`, because Chakra's `brand.600/10` needs `color-mix`, which Safari 15 lacks. */
function brandPalette(name: 'primary' | 'secondary'): Tokens {
  const variable = (part: string | number): string => `var(--rubrica-${name}-${part})`;
  const shades = [50, 100, 200, 300, 400, 500, 600, 700, 800, 900];
  return tokensOf({
    ...Object.fromEntries(shades.map((shade) => [shade, variable(shade)])),
    solid: variable(600),
    contrast: variable('contrast'),
    fg: variable('ink'),
    subtle: `rgba(${variable('rgb')}, 0.08)`,
    muted: `rgba(${variable('rgb')}, 0.24)`,
  });
}

function tone(solid: string, fg: string, subtle: string, muted: string): Tokens {
  return tokensOf({ solid, fg, subtle, muted, contrast: '#ffffff' });
}

export const colors = {
  ...tokensOf({ white: '#ffffff', black: '#000000' }),
  brand: brandPalette('primary'),
  secondary: brandPalette('secondary'),
  neutral: tone('#475467', '#344054', '#f2f4f7', '#d0d5dd'),
  success: tone('#067647', '#05603a', '#ecfdf3', '#abefc6'),
  error: tone('#c9281c', '#b42318', '#fef3f2', '#fecdca'),
  warning: tone('#b54708', '#93370d', '#fffaeb', '#fedf89'),
  info: tone('#175cd3', '#1849a9', '#eff8ff', '#b2ddff'),
  fg: tokensOf({ DEFAULT: PAGE_COLORS.text, muted: PAGE_COLORS.secondaryText, error: '#b42318' }),
  bg: tokensOf({
    DEFAULT: PAGE_COLORS.background,
    panel: '#ffffff',
    subtle: '#f8f9fb',
    muted: '#f0f2f5',
    emphasized: '#e4e7ec',
    backdrop: 'rgba(11, 19, 43, 0.55)',
  }),
  border: tokensOf({ DEFAULT: '#e4e7ec', emphasized: '#c4cad4' }),
  night: tokensOf({
    DEFAULT: PAGE_COLORS.secondaryBackground,
    fg: '#b9c0d4',
    subtle: 'rgba(255, 255, 255, 0.06)',
    muted: 'rgba(255, 255, 255, 0.12)',
  }),
};
