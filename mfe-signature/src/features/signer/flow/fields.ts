import {
  checkFieldValue,
  normalizeLine,
  printFieldValue,
  type SignerField,
  type SignerView,
} from '@rubrica/shared/contracts';

type Check = ReturnType<typeof checkFieldValue>;

const LONGEST_PREVIEW = 500;

/** What the field holds on screen, and whether the signer may go on with it. */
export function answerTo(
  field: SignerField,
  values: Record<string, string>,
): { typed: string; check: Check } {
  // Keys are the company's own words, and one may be `constructor`.
  const typed = new Map(Object.entries(values)).get(field.key) ?? field.value ?? '';
  if (field.type === 'checkbox' && typed !== 'true') {
    return { typed, check: { ok: false, problem: 'Marca esta casilla para continuar' } };
  }
  return { typed, check: checkFieldValue(field.type, typed) };
}

/** What the page would say, also of an answer that is half typed. */
export function printedAnswer(field: SignerField, values: Record<string, string>): string {
  const { typed, check } = answerTo(field, values);
  if (check.ok) return printFieldValue(field.type, check.value);
  return field.type === 'checkbox' || field.type === 'date'
    ? ''
    : normalizeLine(typed).slice(0, LONGEST_PREVIEW);
}

/** The server forgets a confirmed signing code when a value changes. */
export function withValue(view: SignerView, key: string, value: string): SignerView {
  const { signer } = view;
  const fields = signer.fields.map((field) =>
    field.key === key ? { ...field, value, isPrefilled: false } : field,
  );
  const signingCode = signer.signingCode === 'none' ? 'none' : 'needed';
  return { ...view, signer: { ...signer, fields, signingCode } };
}

/** The answer on screen is valid, the server holds it, and if it was prefilled they confirmed it. */
export function isSaved(field: SignerField, values: Record<string, string>): boolean {
  if (field.isPrefilled && !Object.keys(values).includes(field.key)) return false;
  const { check } = answerTo(field, values);
  return check.ok && check.value === field.value;
}
