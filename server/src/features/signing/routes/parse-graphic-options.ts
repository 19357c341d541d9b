import { graphicOptionsSchema, type GraphicOptions } from '@rubrica/shared/contracts';
import { parseInput, parseJsonField } from '../../../platform/http/parse-input';
import type { Form } from '../../../platform/http/read-form';

export const GRAPHIC_FIELDS = Object.keys(graphicOptionsSchema.shape);

/** What `FormData` makes of a value that was not there. */
const ABSENT = ['', 'undefined', 'null'];

/** Takes our own shape, a browser's `GeolocationPosition`, `{lat, lng}`, or `19.43,-99.13`. */
function readLocation(text: string): unknown {
  const pair = /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/.exec(text);
  if (pair) return { latitude: Number(pair[1]), longitude: Number(pair[2]) };

  const given = parseJsonField('geolocation', text);
  if (typeof given !== 'object' || given === null) return given;
  if ('coords' in given) return given.coords;
  if ('lat' in given && 'lng' in given)
    return { ...given, latitude: given.lat, longitude: given.lng };
  return given;
}

export function parseGraphicOptions(fields: Form['fields']): GraphicOptions {
  const given = Object.entries(fields).filter(([, text = '']) => !ABSENT.includes(text));
  const { signInAllPages, geolocation, ...texts } = Object.fromEntries(given);
  return parseInput(graphicOptionsSchema, {
    ...texts,
    signInAllPages:
      signInAllPages && parseJsonField('signInAllPages', signInAllPages.toLowerCase()),
    geolocation: geolocation && readLocation(geolocation),
  });
}
