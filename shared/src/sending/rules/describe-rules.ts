import { printFieldValue } from '@rubrica/shared/contracts';
import { countOf } from '../count-of';
import type { Rules } from './rules';

export function describePace(days: number): string {
  if (days === 0) return 'Sin recordatorios';
  return days === 1 ? 'Cada día' : `Cada ${days} días`;
}

export function describeExpiry(days: number): string {
  return days === 0 ? 'No vence' : `Vence en ${countOf(days, 'día')}`;
}

/** One line, for when the form is folded away. */
export function describeRules(rules: Rules, expiresOn: string | null = null): string {
  const pace = describePace(rules.remindEveryDays);
  return [
    rules.ordered && 'En orden',
    rules.requireSigningCode && 'Con código de firma',
    !rules.sendEmailToUser && 'Tú compartes los enlaces',
    rules.remindEveryDays === 0 ? pace : `Recordatorio ${pace.toLowerCase()}`,
    expiresOn
      ? `Vence el ${printFieldValue('date', expiresOn)}`
      : describeExpiry(rules.expiresInDays),
    rules.allowAllPages && 'Firma en todas las páginas',
    rules.keepOpen && 'Registro abierto',
  ]
    .filter(Boolean)
    .join(' · ');
}
