import { CODE_RULES } from '../contracts';

/** People paste "123 456", or the whole sentence that the code came in. */
export function digitsOf(text: string): string {
  const [code] = /\b\d{6}\b/.exec(text) ?? [text.replace(/\D/g, '')];
  return code.slice(0, CODE_RULES.digits);
}
