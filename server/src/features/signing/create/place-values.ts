import {
  checkFieldValue,
  printFieldValue,
  type Box,
  type DocumentInput,
  type SignerInput,
} from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { StoredField } from '../tables';
import { toPoints, type Canvas } from './place-boxes';

type CompanyFields = DocumentInput['documentFields'];

/** A signer's fields. One whose key the company gave a value is already filled. */
export function fieldsOf(
  signer: SignerInput,
  companyFields: CompanyFields,
  canvas: Canvas,
  field: string,
): StoredField[] {
  return (signer.requiredFields ?? []).map(({ key, type, label, place }, at) => {
    const preset = companyFields.find((candidate) => candidate.key === key);
    const checked = preset && checkFieldValue(type, preset.value);
    if (checked && !checked.ok) {
      throw new AppError('invalid_input', `documentFields «${key}»: ${checked.problem}`);
    }
    return {
      key,
      type,
      label: label ?? null,
      place: toPoints(place, canvas, `${field}.requiredFields.${at}.place`),
      value: checked?.value ?? null,
      isPreset: checked !== undefined,
    };
  });
}

/** Everything that the company writes on the pages before anyone signs. */
export function companyValuesOf(
  companyFields: CompanyFields,
  signerFields: StoredField[],
  canvas: Canvas,
): { box: Box; text: string }[] {
  const inOwnPlace = companyFields.flatMap(({ place, value }, at) =>
    place ? { box: toPoints(place, canvas, `documentFields.${at}.place`), text: value } : [],
  );
  const inSignersPlace = signerFields.flatMap(({ place, type, value }) =>
    value === null ? [] : { box: place, text: printFieldValue(type, value) },
  );
  return [...inOwnPlace, ...inSignersPlace];
}
