const LOCALE = 'es-MX';
const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;

/** A bare `2026-03-01` would be read as midnight UTC, which in Mexico is the day before. */
function toDate(value: string | Date): Date {
  const isBareDay = typeof value === 'string' && /^\d{4}-\d{2}-\d{2}$/.test(value);
  return new Date(isBareDay ? `${value}T00:00` : value);
}

/** In the reader's time zone: `1 mar 2026`. */
export function formatDate(value: string | Date): string {
  return toDate(value).toLocaleDateString(LOCALE, DAY);
}

/** In the reader's time zone: `1 mar 2026, 4:05 p.m.` */
export function formatDateTime(value: string | Date): string {
  return toDate(value).toLocaleString(LOCALE, { ...DAY, hour: 'numeric', minute: '2-digit' });
}

export function formatBytes(bytes: number): string {
  const megabytes = bytes / 1024 ** 2;
  if (megabytes < 1) return `${Math.ceil(bytes / 1024)} KB`;
  return `${megabytes.toLocaleString(LOCALE, { maximumFractionDigits: 1 })} MB`;
}
