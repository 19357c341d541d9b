import type { Box, FieldType } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';

export interface PlacedValue {
  /** For a refusal to name it by. */
  name: string;
  type: FieldType;
  box: Box;
  text: string;
}

/** Only these can be shortened. Refusing a CURP for its box would leave a signer stuck. */
const FREE_TEXT: FieldType[] = ['text', 'name', 'address'];

export function tooLongFor({ name }: PlacedValue): string {
  return `«${name}»: el texto es demasiado largo para su recuadro, y no se podría leer`;
}

export async function illegibleAmong<Value extends PlacedValue>(
  { workers }: Platform,
  given: Value[],
): Promise<Value[]> {
  const values = given.filter(({ type }) => FREE_TEXT.includes(type));
  if (values.length === 0) return [];
  const found = await workers.run('findIllegible', { values });
  return found.flatMap((at) => values[at] ?? []);
}

export async function checkFit(platform: Platform, values: PlacedValue[]): Promise<void> {
  const [first] = await illegibleAmong(platform, values);
  if (first) throw new AppError('invalid_input', tooLongFor(first));
}
