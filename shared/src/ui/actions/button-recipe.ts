import { defineRecipe, type SystemStyleObject } from '@chakra-ui/react';

const HOVER = '&:hover:not(:disabled, [aria-disabled=true])';

function filled(bg: string, color: string): SystemStyleObject {
  return { bg, color, boxShadow: 'xs', [HOVER]: { filter: 'brightness(0.92)' } };
}

function solid(palette: string): SystemStyleObject {
  return filled(`${palette}.solid`, `${palette}.contrast`);
}

function outlined(palette: string): SystemStyleObject {
  const color = `${palette}.fg`;
  return { bg: 'bg.panel', color, borderColor: color, [HOVER]: { bg: `${palette}.subtle` } };
}

export const buttonRecipe = defineRecipe({
  base: {
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    flexShrink: 0,
    gap: '2',
    maxW: 'full',
    borderWidth: '1px',
    borderColor: 'transparent',
    borderRadius: 'lg',
    fontWeight: 'medium',
    textAlign: 'center',
    cursor: 'pointer',
    userSelect: 'none',
    _disabled: { opacity: 0.55, cursor: 'not-allowed' },
    '&[aria-busy=true]': { opacity: 0.85, cursor: 'progress' },
    '&[data-no-click]': { opacity: 1, cursor: 'default' },
    '& svg': { boxSize: '1.15em', flexShrink: 0 },
  },
  variants: {
    variant: {
      primary: solid('brand'),
      secondary: solid('secondary'),
      outline: {
        bg: 'bg.panel',
        color: 'neutral.fg',
        borderColor: 'border.emphasized',
        boxShadow: 'xs',
        [HOVER]: { bg: 'bg.subtle' },
      },
      ghost: { color: 'neutral.fg', [HOVER]: { bg: 'bg.muted' } },
      text: { color: 'brand.fg', [HOVER]: { textDecoration: 'underline' } },
      error: solid('error'),
      success: solid('success'),
      warning: solid('warning'),
      info: solid('info'),
      white: filled('white', 'black'),
      black: filled('black', 'white'),
      light: filled('bg.muted', 'neutral.fg'),
      dark: filled('night', 'white'),
      'outline-error': outlined('error'),
      'outline-info': outlined('info'),
      'outline-success': outlined('success'),
      'outline-primary': outlined('brand'),
    },
    size: {
      default: {
        minH: { base: '11', md: '10' },
        minW: { base: '11', md: '10' },
        px: '4',
        textStyle: 'sm',
      },
      small: {
        minH: { base: '11', md: '8' },
        minW: { base: '11', md: '8' },
        px: '3',
        textStyle: 'sm',
      },
      extraSmall: { minH: '7', minW: '7', px: '2', gap: '1.5', textStyle: 'xs' },
    },
  },
  defaultVariants: { variant: 'primary', size: 'default' },
});
