import type { SignerField } from '@rubrica/shared/contracts';
import { fitValue } from '@rubrica/shared/pdf';
import { printedAnswer } from './fields';

/** In points: about the smallest of fine print. */
const LEGIBLE_SIZE = 6;

/** Whether the answer is illegible in any of its key's places, where a shorter one would do better. */
export function isTooSmall(
  fields: SignerField[],
  key: string,
  values: Record<string, string>,
): boolean {
  return fields
    .filter((field) => field.key === key)
    .some((field) => {
      const { size } = fitValue(printedAnswer(field, values), field.place);
      return size < LEGIBLE_SIZE && size < fitValue('', field.place).size;
    });
}
