import { checkFieldValue } from '@rubrica/shared/contracts';
import type { Mrz } from '../findings';
import { sum } from '../statistics';

const WEIGHTS = [7, 3, 1];

/** ICAO 9303: a letter counts from 10, and a filler as 0. */
export function checkDigitOf(text: string): string {
  const values = [...text].map((letter) => (letter === '<' ? 0 : Number.parseInt(letter, 36)));
  return String(sum(values.map((value, at) => value * (WEIGHTS[at % 3] ?? 0))) % 10);
}

/** Each text ends in its check digit. An unused field may have a filler for one. */
function failing(checks: Record<string, string>): string[] {
  const holds = (text: string): boolean =>
    checkDigitOf(text.slice(0, -1)) === text.at(-1) || /^<{15}$/.test(text);
  return Object.keys(checks).filter((name) => !holds(checks[name] ?? ''));
}

/** Six digits name a day in the hundred years that end with `lastYear`. */
export function dateOf(digits: string, lastYear: number): string | null {
  const [, year, month, day] = /^(\d\d)(\d\d)(\d\d)$/.exec(digits) ?? [];
  if (!year) return null;
  const date = `${lastYear - ((lastYear - Number(year)) % 100)}-${month}-${day}`;
  return checkFieldValue('date', date).ok ? date : null;
}

function namesOf(text: string): Pick<Mrz, 'surnames' | 'givenNames'> {
  const [surnames = '', ...rest] = text.split('<<');
  const spaced = (part: string): string => part.replace(/<+/g, ' ').trim();
  return { surnames: spaced(surnames), givenNames: spaced(rest.join('<')) };
}

const matching = (text: string, form: RegExp): string | null => (form.test(text) ? text : null);

/** An INE's three lines of 30. Its sex is H or M, which general readers refuse or misread. */
function parseCard(
  [first = '', second = '', third = '']: string[],
  year: number,
): Omit<Mrz, 'lines'> {
  const [number, birth, expiry] = [first.slice(5, 15), second.slice(0, 7), second.slice(8, 15)];
  return {
    failedChecks: failing({
      'número de documento': number,
      'fecha de nacimiento': birth,
      vigencia: expiry,
      'toda la zona': first.slice(5) + birth + expiry + second.slice(18),
    }),
    documentNumber: matching(number.slice(0, 9), /^\d{9}$/),
    birthDate: dateOf(birth.slice(0, 6), year),
    expiryDate: dateOf(expiry.slice(0, 6), year + 30),
    sex: matching(second.slice(7, 8), /^[HMX]$/),
    nationality: matching(second.slice(15, 18), /^[A-Z]{3}$/),
    ...namesOf(third),
  };
}

/** A passport's two lines of 44. */
function parsePassport([first = '', second = '']: string[], year: number): Omit<Mrz, 'lines'> {
  const [number, birth, expiry] = [second.slice(0, 10), second.slice(13, 20), second.slice(21, 28)];
  return {
    failedChecks: failing({
      'número de documento': number,
      'fecha de nacimiento': birth,
      vigencia: expiry,
      'número personal': second.slice(28, 43),
      'toda la zona': number + birth + second.slice(21),
    }),
    documentNumber: matching(number.slice(0, 9).replace(/<+$/, ''), /^[A-Z0-9]{5,9}$/),
    birthDate: dateOf(birth.slice(0, 6), year),
    expiryDate: dateOf(expiry.slice(0, 6), year + 30),
    sex: matching(second.slice(20, 21).replace('<', 'X'), /^[MFX]$/),
    nationality: matching(second.slice(10, 13).replace(/<+$/, ''), /^[A-Z]{1,3}$/),
    ...namesOf(first.slice(5)),
  };
}

/** `year` is the current one, which settles the centuries. */
export function parseMrz(lines: string[], year: number): Mrz {
  return { lines, ...(lines.length === 3 ? parseCard : parsePassport)(lines, year) };
}
