/** Shows a character that a font or a format cannot hold, by its number: `[U+4E2D]`. */
export function standIn(letter: string): string {
  const code = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `[U+${code.padStart(4, '0')}]`;
}
