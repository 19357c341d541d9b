import type { FielHolder } from '../fiel';
import { FielError } from './fiel-error';

const dayInMexico = (time: Date): string =>
  time.toLocaleDateString('es-MX', { dateStyle: 'long', timeZone: 'America/Mexico_City' });

export function checkFielInDate(
  holder: Pick<FielHolder, 'notBefore' | 'notAfter'>,
  now: Date,
): void {
  const [from, until] = [new Date(holder.notBefore), new Date(holder.notAfter)];
  if (now > until) {
    const message = `Tu e.firma venció el ${dayInMexico(until)}. Renuévala en el SAT`;
    throw new FielError('fiel_expired', message);
  }
  if (now < from) {
    const message = `Tu e.firma todavía no está vigente: lo estará el ${dayInMexico(from)}`;
    throw new FielError('fiel_expired', message);
  }
}
