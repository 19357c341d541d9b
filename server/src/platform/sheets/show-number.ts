import { format, getFormatDateInfo, isDateFormat } from 'numfmt';

const DAYS_FROM_1900_TO_1904 = 1462;
const MEXICAN_DATE = 'dd/mm/yyyy';
const PESOS = '$#,##0.00';

/** The formats that a workbook names by number alone. Their dates and currency depend on the reader. */
export const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0',
  6: '$#,##0',
  7: PESOS,
  8: PESOS,
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
  14: MEXICAN_DATE,
  15: MEXICAN_DATE,
  16: MEXICAN_DATE,
  17: MEXICAN_DATE,
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${MEXICAN_DATE} h:mm`,
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
  41: '#,##0',
  42: '$#,##0',
  43: '#,##0.00',
  44: PESOS,
};

/** Fifteen digits, as Excel keeps, and never an exponent, which would ruin a phone number. */
const plainly = new Intl.NumberFormat('en-US', {
  useGrouping: false,
  maximumSignificantDigits: 15,
});

/** A number as its cell shows it, so that 15% never reaches a contract as 0.15. Days are day first. */
export function showNumber(value: number, pattern: string | undefined, is1904: boolean): string {
  // Excel has already lost the last digits of a CLABE or a card number. This form is refused.
  if (Math.abs(value) >= 1e15) return value.toExponential(5).toUpperCase();
  if (!pattern || /^(general|@)$|E\+/i.test(pattern)) return plainly.format(value);
  try {
    if (!isDateFormat(pattern)) return format(pattern, value);
    const { day, year, hours } = getFormatDateInfo(pattern);
    if (!day && !year) return format(pattern, value, { locale: 'es' });
    const hasTime = hours && !Number.isInteger(value);
    const serial = value + (is1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return format(hasTime ? `${MEXICAN_DATE} hh:mm` : MEXICAN_DATE, serial);
  } catch {
    // A pattern that cannot be read leaves the value unknown, which shows as a problem of its row.
    return '#VALUE!';
  }
}
