import { create } from 'zustand';
import { createTheme, cssVariablesOf, type BrandColors, type Theme } from './theme';

const LOADED_DELAY_MS = 100;

export interface ThemeState {
  theme: Theme;
  isLoaded: boolean;
}

export const useTheme = create<ThemeState>(() => ({ theme: createTheme(), isLoaded: false }));

/** Recolours every application on the page. With no colours, restores the default theme. */
export function applyTheme(colors?: BrandColors): void {
  const theme = createTheme(colors);
  for (const [name, value] of Object.entries(cssVariablesOf(theme))) {
    document.documentElement.style.setProperty(name, value);
  }
  useTheme.setState({ theme });
  if (!useTheme.getState().isLoaded) {
    setTimeout(() => useTheme.setState({ isLoaded: true }), LOADED_DELAY_MS);
  }
}
