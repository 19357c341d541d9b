import { normalizeHex, normalizeLine } from '@rubrica/shared/contracts';
import type { LookupKind } from '../../../lib/public-links';

export type LookupValue = { value: string; problem?: never } | { value?: never; problem: string };

const FORMS: Record<LookupKind, { length: number; name: string }> = {
  hash: { length: 64, name: 'Un hash SHA-256' },
  signature: { length: 32, name: 'El folio de una firma' },
  timestamp: { length: 32, name: 'El identificador de un sello' },
};

/** Takes what people paste: any case or spacing, a whole public link, or a line of `sha256sum`. */
export function readLookup(kind: LookupKind, typed: string): LookupValue {
  const { length, name } = FORMS[kind];
  const line = normalizeLine(typed);
  const whole = new RegExp(`(?:[?&]${kind}=|^)([0-9a-f]{${length}})(?:$|[&#]| .*[^0-9a-f ])`, 'i');
  const value = normalizeHex(whole.exec(line)?.[1] ?? line).replace(/-/g, '');

  if (!/^[0-9a-f]+$/.test(value)) {
    return { problem: `${name} tiene ${length} caracteres: números y letras de la a a la f` };
  }
  if (value.length !== length) {
    return { problem: `${name} tiene ${length} caracteres, y este tiene ${value.length}` };
  }
  return { value };
}
