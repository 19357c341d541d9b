import {
  DEFAULT_PRIMARY,
  DEFAULT_SECONDARY,
  type CompanySettings,
  type ThemeInput,
} from '@rubrica/shared/contracts';

const COLORS = { primary_color: DEFAULT_PRIMARY, secondary_color: DEFAULT_SECONDARY };
const DEFAULTS: CompanySettings = { ...COLORS, widget: { ...COLORS, dark_mode: false } };

/** What `theme` leaves out stays as it was. */
export function withTheme(theme: ThemeInput | undefined, before = DEFAULTS): CompanySettings {
  return {
    primary_color: theme?.primary_color ?? before.primary_color,
    secondary_color: theme?.secondary_color ?? before.secondary_color,
    widget: {
      primary_color: theme?.widget?.primary_color ?? before.widget.primary_color,
      secondary_color: theme?.widget?.secondary_color ?? before.widget.secondary_color,
      dark_mode: theme?.widget?.dark_mode ?? before.widget.dark_mode,
    },
  };
}
