import * as z from 'zod/mini';
import { LIMITS } from './limits';
import { isEmail, isPhone, normalizeEmail, normalizeLine, normalizePhone } from './text';

export const emailSchema = z
  .string('Escribe un correo')
  .check(z.overwrite(normalizeEmail), z.refine(isEmail, 'Escribe un correo válido'));

const PHONE_FORM = 'Escribe los 10 dígitos, o el número con + y su código de país';

export const phoneSchema = z
  .string(PHONE_FORM)
  .check(z.overwrite(normalizePhone), z.refine(isPhone, PHONE_FORM));

/** One line of a person's text: trimmed, composed, and free of control characters. */
export function lineSchema(
  max: number,
  missing = 'Este dato es obligatorio',
): z.ZodMiniString<string> {
  return z
    .string({ error: ({ input }) => (input === undefined ? missing : 'Debe ser un texto') })
    .check(
      z.overwrite(normalizeLine),
      z.minLength(1, missing),
      z.maxLength(max, `Usa ${max} caracteres o menos`),
    );
}

/** The same, for a reference or an amount, which software often sends as a number. */
export function lineOrNumberSchema(max: number): z.ZodMiniType<string, string | number> {
  const given = z.union([z.string(), z.number()], 'Debe ser un texto o un número');
  return z.pipe(z.pipe(given, z.transform(String)), lineSchema(max));
}

export const colorSchema = z
  .string()
  .check(z.regex(/^#[0-9a-f]{6}$/i, 'Usa un color como #6847a2'));

/** As tools print it: in either case, with spaces or colons, or after `0x`. */
export function normalizeHex(text: string): string {
  return text.replace(/[\s:]/g, '').replace(/^0x/i, '').toLowerCase();
}

const SHA256_FORM = 'Un hash SHA-256 tiene 64 caracteres hexadecimales';

export const sha256Schema = z
  .string(SHA256_FORM)
  .check(z.overwrite(normalizeHex), z.regex(/^[0-9a-f]{64}$/, SHA256_FORM));

export const pageQuerySchema = z.object({
  page: z._default(z.coerce.number().check(z.int(), z.gte(1), z.lte(1_000_000)), 1),
  take: z._default(z.coerce.number().check(z.int(), z.gte(1), z.lte(LIMITS.pageSize)), 10),
});

export const searchSchema = z.optional(
  z.string().check(z.overwrite(normalizeLine), z.maxLength(200)),
);

export const searchQuerySchema = z.extend(pageQuerySchema, { search: searchSchema });
export type SearchQuery = z.infer<typeof searchQuerySchema>;

/** Counting every match takes as long as they are many. This lets a list stop at that number. */
export const longListQuerySchema = z.extend(searchQuerySchema, {
  countUpTo: z.optional(z.coerce.number().check(z.int(), z.gte(1), z.lte(1_000_000))),
});
export type LongListQuery = z.infer<typeof longListQuerySchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('es-MX', { timeZone }));
  } catch {
    return false;
  }
}

export const DEFAULT_TIME_ZONE = 'America/Mexico_City';

export const timeZoneSchema = z
  .string()
  .check(z.refine(isTimeZone, `Usa una zona como ${DEFAULT_TIME_ZONE}`));

/** What a list's CSV export takes beside the list's own filters. */
export const exportQueryShape = { timeZone: z._default(timeZoneSchema, DEFAULT_TIME_ZONE) };

export const daySchema = z.iso
  .date('Escribe una fecha como 2026-12-31')
  .check(z.refine((day) => day >= '1970' && day < '3000', 'Usa un año de 1970 a 2999'));

export interface Page<Item> {
  items: Item[];
  total: number;
  /** The count stopped at `total`, as `countUpTo` allowed, and there are more. */
  hasMore?: boolean;
  page: number;
  take: number;
}

export function pageSchemaOf<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Page<Item>> {
  return z.object({
    items: z.array(item),
    total: z.number(),
    hasMore: z.optional(z.boolean()),
    page: z.number(),
    take: z.number(),
  });
}

export const tokenSchema = z.object({ token: z.string() });
export type TokenAnswer = z.infer<typeof tokenSchema>;
