import { contrastOf, readableOn, type WidgetTheme } from '@rubrica/shared/contracts';

/** `--surface` in page.css. */
export const SURFACES = { light: '#ffffff', dark: '#17181d' } as const;

/** With room for the tinted backgrounds that the accent also sits on. */
const ACCENT_CONTRAST = 5.5;

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
}

/** The nearest form of a colour that reads on the page: darker by day, lighter in dark mode. */
function accentOf(color: string, isDark: boolean): string {
  const [surface, end] = isDark ? [SURFACES.dark, 255] : [SURFACES.light, 0];
  for (let share = 0; ; share += 0.04) {
    const mixed = channelsOf(color).map((channel) => Math.round(channel + (end - channel) * share));
    const accent = `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (!(contrastOf(accent, surface) < ACCENT_CONTRAST)) return accent;
  }
}

/** The CSS variables that a company's theme sets. */
export function paletteOf(theme: WidgetTheme): Record<`--${string}`, string> {
  const { primary_color: primary, secondary_color: secondary, dark_mode: isDark } = theme;
  const accent = accentOf(primary, isDark);
  const fadesIntoPage = contrastOf(primary, isDark ? SURFACES.dark : SURFACES.light) < 1.5;
  return {
    '--brand': primary,
    '--brand-text': readableOn(primary),
    '--brand-edge': fadesIntoPage ? accent : primary,
    '--accent': accent,
    '--tint': `${accent}16`,
    '--header': secondary,
    '--header-text': readableOn(secondary),
  };
}
