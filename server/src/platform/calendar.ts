import { DAY, HOUR, MINUTE } from './clock';

/** Gives an instant's day in a zone, as 2026-12-31, which is how Swedish writes one. */
export function dayIn(timeZone: string): (time: Date | number) => string {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone });
  return (time) => format.format(time);
}

/** The first instant of a day in a zone, or of the day that many days after it. */
export function startOfDay(day: string, timeZone: string, daysLater = 0): Date {
  const dayOf = dayIn(timeZone);
  const midnight = Date.parse(`${day}T00:00:00Z`) + daysLater * DAY;
  const wanted = dayIn('UTC')(midnight);
  // Offsets are whole quarters of an hour, and a change of clocks may skip midnight itself.
  let time = midnight - 14 * HOUR;
  while (dayOf(time) !== wanted && time < midnight + 12 * HOUR) time += 15 * MINUTE;
  return new Date(time);
}
