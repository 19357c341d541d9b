import type { SigningOptions } from '@rubrica/shared/contracts';
import type * as z from 'zod/mini';
import { parseInput, parseJsonField } from '../../../platform/http/parse-input';
import type { Form } from '../../../platform/http/read-form';

/** What `FormData` makes of a value that was not there. */
const ABSENT = ['', 'undefined', 'null'];

const toNumber = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' ? Number(value) : value;

/** Takes our own shape, a browser's `GeolocationPosition`, `{lat, lng}`, or `19.43,-99.13`. */
function readLocation(text: string): unknown {
  const pair = /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/.exec(text);
  if (pair) return { latitude: Number(pair[1]), longitude: Number(pair[2]) };

  const given = parseJsonField('geolocation', text);
  if (typeof given !== 'object' || given === null || 'withheld' in given) return given;
  // That is also what some browsers make of a `GeolocationPosition`.
  if (Object.keys(given).length === 0) return undefined;

  const coords: Record<string, unknown> = {
    ...('coords' in given ? (given.coords as object) : given),
  };
  return {
    latitude: toNumber(coords.latitude ?? coords.lat),
    longitude: toNumber(coords.longitude ?? coords.lng),
    accuracy: toNumber(coords.accuracy),
  };
}

/** The same options, from a JSON body. */
export function asFields(body: Record<string, unknown>): Form['fields'] {
  const asText = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return Object.fromEntries(Object.entries(body).map(([name, value]) => [name, asText(value)]));
}

export function parseSigningOptions<Options extends SigningOptions>(
  schema: z.ZodMiniType<Options>,
  fields: Form['fields'],
): Options {
  const given = Object.entries(fields).filter(([, text = '']) => !ABSENT.includes(text));
  const { signInAllPages, geolocation, ...texts } = Object.fromEntries(given);
  return parseInput(schema, {
    ...texts,
    signInAllPages:
      signInAllPages && parseJsonField('signInAllPages', signInAllPages.toLowerCase()),
    geolocation: geolocation && readLocation(geolocation),
  });
}
