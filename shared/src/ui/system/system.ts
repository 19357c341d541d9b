import { createSystem, defineConfig } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import { headingRecipe, skeletonRecipe, spinnerRecipe } from '@chakra-ui/react/theme';
import { colors, tokensOf } from './colors';

const SANS = '"Inter Variable", system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

/** Chakra's own scale, where one step is 4 px. */
const STEPS = [
  0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40,
  44, 48, 52, 56, 60, 64, 72, 80, 96,
];
const spacing = Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`]));

/** Font size and line height, in pixels. */
const TYPE_SCALE = Object.entries({
  xs: [12, 16],
  sm: [14, 20],
  md: [16, 24],
  lg: [18, 28],
  xl: [20, 30],
  '2xl': [24, 32],
  '3xl': [30, 38],
  '4xl': [36, 44],
} as const);

const WIDTHS_IN_REM = Object.entries({
  xs: 20,
  sm: 24,
  md: 28,
  lg: 32,
  xl: 36,
  '2xl': 42,
  '3xl': 48,
  '4xl': 56,
  '5xl': 64,
  '6xl': 72,
  '7xl': 80,
});

const config = defineConfig({
  preflight: true,
  // Cascade layers came with Safari 15.4 and Chrome 99; older ones would drop every rule.
  disableLayers: true,
  cssVarsRoot: ':root',
  globalCss: {
    '*': { '--global-color-border': 'colors.border', '--global-font-mono': 'fonts.mono' },
    html: { color: 'fg', bg: 'bg', fontFamily: 'body', colorScheme: 'light' },
    '*::placeholder': { color: '#6b7280' },
    ':focus-visible': { outline: '2px solid', outlineColor: 'brand.fg', outlineOffset: '2px' },
    '[tabindex="-1"]:focus': { outline: 'none' },
  },
  theme: {
    breakpoints: { sm: '480px', md: '768px', lg: '1024px', xl: '1280px' },
    keyframes: {
      spin: { to: { transform: 'rotate(360deg)' } },
      pulse: { '50%': { opacity: 0.5 } },
      'slide-in': { from: { transform: 'translateY(-0.5rem)' } },
    },
    tokens: {
      colors,
      spacing: tokensOf(spacing),
      sizes: tokensOf({
        ...spacing,
        ...Object.fromEntries(WIDTHS_IN_REM.map(([name, rem]) => [name, `${rem}rem`])),
        full: '100%',
      }),
      fonts: tokensOf({
        body: SANS,
        heading: SANS,
        mono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace',
      }),
      fontSizes: tokensOf(
        Object.fromEntries(TYPE_SCALE.map(([name, [size]]) => [name, `${size / 16}rem`])),
      ),
      fontWeights: tokensOf({ normal: 400, medium: 500, semibold: 600, bold: 700 }),
      letterSpacings: tokensOf({ tight: '-0.02em', wide: '0.04em' }),
      radii: tokensOf({
        sm: '4px',
        md: '6px',
        lg: '8px',
        xl: '12px',
        '2xl': '16px',
        l2: '6px',
        full: '9999px',
      }),
      shadows: tokensOf({
        xs: '0 1px 2px rgba(16, 24, 40, 0.05)',
        sm: '0 1px 3px rgba(16, 24, 40, 0.1), 0 1px 2px rgba(16, 24, 40, 0.06)',
        md: '0 4px 8px -2px rgba(16, 24, 40, 0.1), 0 2px 4px -2px rgba(16, 24, 40, 0.06)',
        lg: '0 12px 32px -4px rgba(16, 24, 40, 0.18), 0 4px 6px -2px rgba(16, 24, 40, 0.04)',
      }),
      durations: tokensOf({ fast: '150ms', moderate: '200ms', slowest: '500ms' }),
      animations: tokensOf({ spin: 'spin 1s linear infinite', pulse: 'pulse 2s ease infinite' }),
      zIndex: tokensOf({ docked: 10, sticky: 1100, modal: 1400, toast: 1700 }),
    },
    textStyles: Object.fromEntries(
      TYPE_SCALE.map(([name, [, height]]) => [
        name,
        { value: { fontSize: name, lineHeight: `${height / 16}rem` } },
      ]),
    ),
    recipes: { heading: headingRecipe, skeleton: skeletonRecipe, spinner: spinnerRecipe },
  },
});

/** Chakra's default theme carries some seventy recipes; this one has only what the kit uses. */
export const system = createSystem(defaultBaseConfig, config);
