import { isEmail, normalizeEmail, normalizeLine } from './text';

export const FIELD_TYPES = [
  'curp',
  'address',
  'elector_key',
  'document_number',
  'name',
  'email',
  'text',
  'date',
  'checkbox',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export type FieldCheck = { ok: true; value: string } | { ok: false; problem: string };

const MAX_LENGTH = 500;
const CURP_ALPHABET = '0123456789ABCDEFGHIJKLMNÑOPQRSTUVWXYZ';

export function isCurp(curp: string): boolean {
  if (!/^[A-ZÑ]{4}\d{6}[HMX][A-ZÑ]{5}[0-9A-Z]\d$/.test(curp)) return false;
  const sum = [...curp.slice(0, 17)].reduce(
    (total, letter, position) => total + CURP_ALPHABET.indexOf(letter) * (18 - position),
    0,
  );
  return (10 - (sum % 10)) % 10 === Number(curp[17]);
}

/** Only its form: SAT's own generic values fail the check digit. */
export function isRfc(rfc: string): boolean {
  return /^[A-ZÑ&]{3,4}\d{6}[A-Z0-9]{3}$/.test(rfc);
}

function isCalendarDate(date: string): boolean {
  const time = Date.parse(`${date}T00:00:00Z`);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date;
}

function verdict(isValid: boolean, value: string, problem: string): FieldCheck {
  return isValid ? { ok: true, value } : { ok: false, problem };
}

/** Checks what was typed into a field, and gives the value to store. */
export function checkFieldValue(type: FieldType, typed: string): FieldCheck {
  const line = normalizeLine(typed);
  const code = line.replace(/[\s-]/g, '').toUpperCase();
  if (line === '') return { ok: false, problem: 'Este dato es obligatorio' };

  switch (type) {
    case 'curp':
      return verdict(isCurp(code), code, 'La CURP no es válida. Revisa sus 18 caracteres');
    case 'elector_key':
      return verdict(
        /^[A-Z]{6}\d{8}[HMX]\d{3}$/.test(code),
        code,
        'La clave de elector no es válida',
      );
    case 'document_number':
      return verdict(/^[A-Z0-9]{5,20}$/.test(code), code, 'Usa de 5 a 20 letras o números');
    case 'email':
      return verdict(
        isEmail(normalizeEmail(line)),
        normalizeEmail(line),
        'Escribe un correo válido',
      );
    case 'date':
      return verdict(isCalendarDate(line), line, 'Escribe una fecha como 2026-12-31');
    case 'checkbox':
      return verdict(line === 'true' || line === 'false', line, 'Usa true o false');
    case 'name':
    case 'address':
    case 'text':
      return verdict(line.length <= MAX_LENGTH, line, `Usa ${MAX_LENGTH} caracteres o menos`);
  }
}

/** How a stored value is written on the page. A date is rearranged as text, so no day shifts. */
export function printFieldValue(type: FieldType, value: string): string {
  if (type === 'date') return value.split('-').reverse().join('/');
  if (type === 'checkbox') return value === 'true' ? 'X' : '-';
  return value;
}
