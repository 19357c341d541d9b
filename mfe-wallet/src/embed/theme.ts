import { colorOr, DEFAULT_PRIMARY, DEFAULT_SECONDARY, readableOn } from '@rubrica/shared/contracts';
import type { WalletOptions } from '../public/mount';

/** Brand colours are only ever backgrounds, since one may be too light to read as text. */
export function themeVariables(theme: WalletOptions['theme']): Record<string, string> {
  const primary = colorOr(DEFAULT_PRIMARY, theme?.primary);
  const secondary = colorOr(DEFAULT_SECONDARY, theme?.secondary);
  return {
    '--primary': primary,
    '--on-primary': readableOn(primary),
    '--secondary': secondary,
    '--on-secondary': readableOn(secondary),
  };
}

/** The modal writes in its accent, and in white on it, so a light brand colour will not do. */
export function modalAccent(theme: WalletOptions['theme']): string {
  const colors = [theme?.primary, theme?.secondary].map((color) => colorOr('#ffffff', color));
  return colors.find((color) => readableOn(color) === '#ffffff') ?? DEFAULT_PRIMARY;
}
