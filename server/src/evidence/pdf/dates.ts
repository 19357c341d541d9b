import { Text } from './objects';

const DATE = /^(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/;

export function formatDate(date: Date): Text {
  return Text.of(`D:${date.toISOString().replace(/\D/g, '').slice(0, 14)}+00'00'`);
}

/** Null unless the text gives a real date and at least the minute. */
export function parseDate(text: string): Date | null {
  const match = DATE.exec(text);
  if (!match) return null;
  const [, year, month, day, hour, minute, second = '00', hours = '+00', minutes = '00'] = match;
  const date = new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${hours}:${minutes}`);
  return Number.isNaN(date.getTime()) ? null : date;
}
