import { checkFieldValue, type FieldType, type SignerField } from '@rubrica/shared/contracts';

type Check = ReturnType<typeof checkFieldValue>;

const LABELS: Partial<Record<FieldType, string>> = {
  curp: 'CURP',
  address: 'Domicilio',
  elector_key: 'Clave de elector',
  document_number: 'Número de documento',
  name: 'Nombre completo',
  email: 'Correo electrónico',
};

function keyInWords(key: string): string {
  const words = key.replace(/_+/g, ' ').trim() || key;
  return words.replace(/^./u, (first) => first.toUpperCase());
}

export function fieldLabel({ label, type, key }: SignerField): string {
  return label ?? LABELS[type] ?? keyInWords(key);
}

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

/** The answer on screen is valid, and is the one that the server holds. */
export function isSaved(field: SignerField, values: Record<string, string>): boolean {
  const { check } = answerTo(field, values);
  return check.ok && check.value === field.value;
}
