/** Capitals and digits, without accents or anything between them. */
export function bare(text: string): string {
  return text
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}

/** The fewest edits that make `wanted` appear somewhere in `text`. */
export function editsToFind(wanted: string, text: string): number {
  let row = Array<number>(text.length + 1).fill(0);
  for (const [at, letter] of [...wanted].entries()) {
    const next = [at + 1];
    for (const [place, other] of [...text].entries()) {
      const swapped = (row[place] ?? 0) + (letter === other ? 0 : 1);
      next.push(Math.min(swapped, (row[place + 1] ?? 0) + 1, (next[place] ?? 0) + 1));
    }
    row = next;
  }
  return Math.min(...row);
}

/** Allows one misread character in five. */
export function mentions(text: string, wanted: string): boolean {
  const letters = bare(wanted);
  return editsToFind(letters, bare(text)) <= Math.floor(letters.length / 5);
}

/** Whether two bare words could be one, misread in two characters out of five at most. */
export function isAlike(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  return editsToFind(short, long) + long.length - short.length <= 0.4 * long.length;
}
