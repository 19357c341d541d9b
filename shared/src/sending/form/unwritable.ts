import { isApiError } from '@rubrica/shared/api';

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
