import { AppError } from '../../../platform/errors';
import { isAddressOrRange } from '../../../platform/ip-ranges';

type ListInput = string | string[] | undefined;

function entriesOf(input: ListInput): string[] {
  const entries = [input ?? []].flat().flatMap((text) => text.split(/[\s,;]+/));
  // Both an empty list and `*` mean any.
  return entries.includes('*') ? [] : entries.filter(Boolean);
}

export function parseIpList(input: ListInput): string[] {
  const entries = entriesOf(input);
  const wrong = entries.find((entry) => !isAddressOrRange(entry));
  if (wrong !== undefined) {
    throw new AppError('invalid_input', `ip: «${wrong}» no es una dirección ni un rango`);
  }
  return [...new Set(entries)];
}

export function parseOriginList(input: ListInput): string[] {
  const origins = entriesOf(input).map((entry) => {
    const url = URL.parse(entry.includes('://') ? entry : `https://${entry}`);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new AppError('invalid_input', `origin: «${entry}» no es un origen como https://tu.mx`);
    }
    return url.origin;
  });
  return [...new Set(origins)];
}
