// A day is written 2026-12-31, as a date input gives it, and is one of the reader's time zone.

export function dayOf(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

export function endOfDay(day: string): Date {
  return new Date(`${day}T23:59:59`);
}

/** Null is a document with no day of its own, which is no problem. */
export function expiryProblem(day: string | null, now = new Date()): string | undefined {
  if (day === null) return undefined;
  const end = endOfDay(day);
  if (Number.isNaN(end.getTime())) return 'Elige una fecha';
  if (end <= now) return 'Esa fecha ya pasó';
  return end.getFullYear() - now.getFullYear() < 100 ? undefined : 'Elige una fecha más cercana';
}
