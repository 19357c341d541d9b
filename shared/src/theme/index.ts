export type { BrandColors, Theme } from './theme';
export { broadcastTheme, listenForThemeUpdates } from './theme-broadcast';
export { applyTheme, useTheme } from './theme-store';
export type { ThemeState } from './theme-store';
