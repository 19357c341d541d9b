import { STYLES, type Span } from './styles';

function formatter(timeZone: string, month: 'long' | 'short'): (time: string) => string {
  const date = new Intl.DateTimeFormat('es-MX', {
    timeZone,
    day: 'numeric',
    month,
    year: 'numeric',
  });
  const clock = new Intl.DateTimeFormat('es-MX', {
    timeZone,
    timeStyle: 'medium',
    hourCycle: 'h23',
  });
  return (time) => `${date.format(new Date(time))}, ${clock.format(new Date(time))}`;
}

export const inMexicoCity = formatter('America/Mexico_City', 'long');
export const brieflyInMexicoCity = formatter('America/Mexico_City', 'short');

export function inUtc(time: string): string {
  return `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}

export function bothTimes(time: string): Span[] {
  return [[`${inMexicoCity(time)} (Ciudad de México)  ·  ${inUtc(time)}`, STYLES.body]];
}
