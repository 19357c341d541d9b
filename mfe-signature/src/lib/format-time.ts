// These take instants, and show them in the reader's zone. A date with no time, such as a birthday
// in a field, stays text from end to end, so that it cannot shift a day.

function format(instant: string, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat('es-MX', options).format(new Date(instant));
}

export function formatTime(instant: string, timeZone?: string): string {
  return format(instant, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** To the second and with its zone, for evidence. */
export function formatExactTime(instant: string, timeZone?: string): string {
  return format(instant, { dateStyle: 'medium', timeStyle: 'long', timeZone });
}
