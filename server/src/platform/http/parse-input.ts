import * as z from 'zod/mini';
import { AppError } from '../errors';

const spanish = z.locales.es().localeError;

/** Refuses with a message that names the field at fault. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = z.safeParse(schema, input, { error: spanish });
  if (parsed.success) return parsed.data;

  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new AppError('invalid_input', problems.join('; '));
}

/** For JSON that arrives as text in a multipart field. */
export function parseJsonField(name: string, text?: string): unknown {
  if (text === undefined) throw new AppError('invalid_input', `${name}: falta en el formulario`);
  try {
    return JSON.parse(text);
  } catch {
    throw new AppError('invalid_input', `${name}: no es un JSON válido`);
  }
}
