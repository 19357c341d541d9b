export const DIGITS = '0123456789';
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const CODE_ALPHABET = `${DIGITS}${LETTERS}<`;

/** One printed character: where it is along its line, and the chance of each reading. */
export interface Glyph {
  at: number;
  chances: Record<string, number>;
}

export function likeliest({ chances }: Glyph, allowed = CODE_ALPHABET): string {
  return [...allowed].reduce((best, one) =>
    (chances[one] ?? 0) > (chances[best] ?? 0) ? one : best,
  );
}

export function sureness(glyph: Glyph): number {
  return glyph.chances[likeliest(glyph)] ?? 0;
}

const CLASSES: Record<string, string> = {
  '9': DIGITS,
  A: LETTERS,
  C: LETTERS.replace(/[AEIOU]/g, ''),
  X: `${DIGITS}${LETTERS}`,
  n: `${DIGITS}<`,
  a: `${LETTERS}<`,
  '*': CODE_ALPHABET,
};

/**
 * Reads each glyph as what its place allows, which tells O from 0. In `shape`, 9 is a digit, A a
 * letter, X either and C a consonant; n, a and * are 9, A and X, or a filler. A missing glyph is a filler.
 */
export function readAs(glyphs: (Glyph | null)[], shape: string): string {
  return [...shape]
    .map((kind, at) => {
      const glyph = glyphs[at];
      return glyph ? likeliest(glyph, CLASSES[kind]) : '<';
    })
    .join('');
}
