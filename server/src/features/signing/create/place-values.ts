import {
  checkFieldValue,
  printFieldValue,
  type DocumentInput,
  type FieldType,
  type SignerInput,
} from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { StoredField } from '../tables';
import type { PlacedValue } from './check-fit';
import { toPoints, type Canvas } from './place-boxes';

type CompanyFields = DocumentInput['documentFields'];

function checkedValue(type: FieldType, { key, value }: CompanyFields[number]): string {
  const checked = checkFieldValue(type, value);
  if (checked.ok) return checked.value;
  throw new AppError('invalid_input', `documentFields «${key}»: ${checked.problem}`);
}

/** A signer's fields. One whose key the company gave a value is already filled. */
export function fieldsOf(
  signer: SignerInput,
  companyFields: CompanyFields,
  canvas: Canvas,
  field: string,
): StoredField[] {
  return (signer.requiredFields ?? []).map(({ key, type, label, place }, at) => {
    const preset = companyFields.find((candidate) => candidate.key === key);
    return {
      key,
      type,
      label: label ?? null,
      place: toPoints(place, canvas, `${field}.requiredFields.${at}.place`),
      value: preset ? checkedValue(type, preset) : null,
      isPreset: preset !== undefined,
    };
  });
}

/** Everything that the company writes on the pages before anyone signs. */
export function companyValuesOf(
  companyFields: CompanyFields,
  signerFields: StoredField[],
  canvas: Canvas,
): PlacedValue[] {
  const inOwnPlace = companyFields.flatMap((field, at) => {
    const { place, type = 'text' } = field;
    const text = printFieldValue(type, checkedValue(type, field));
    const box = place && toPoints(place, canvas, `documentFields.${at}.place`);
    return box ? { name: field.key, type, box, text } : [];
  });
  const inSignersPlace = signerFields.flatMap(({ key, place, type, value }) =>
    value === null ? [] : { name: key, type, box: place, text: printFieldValue(type, value) },
  );
  return [...inOwnPlace, ...inSignersPlace];
}
