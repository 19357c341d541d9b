import { isApiError } from '@rubrica/shared/api';
import { normalizeLine } from '@rubrica/shared/contracts';

/**
 * Only the server knows the PDF's font, and its refusal lists the characters that it lacks. This
 * answers the problem of a text that still has some of them.
 */
export function unwritableIn(text: string, refusal: Error | null): string | undefined {
  if (!isApiError(refusal, 'text_unsupported')) return undefined;
  const listed = refusal.message.split(': ')[1]?.split(' ') ?? [];
  const found = listed.filter((letter) => text.normalize('NFC').includes(letter));
  return found.length > 0 ? `No podemos escribir en el PDF: ${found.join(' ')}` : undefined;
}

/** What the server said of the value with this key, which it names as `«key»: problem`. */
export function refusalOfKey(key: string, refusal: Error | null): string | undefined {
  if (!isApiError(refusal, 'invalid_input')) return undefined;
  const problem = refusal.message.split(`«${normalizeLine(key)}»: `)[1];
  return problem && problem.charAt(0).toUpperCase() + problem.slice(1);
}
