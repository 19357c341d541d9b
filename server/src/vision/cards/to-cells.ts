import { median } from '../statistics';
import { likeliest, sureness, type Glyph } from '../text/glyph';

const FAINTEST = 0.05;

/**
 * Lays a zone's line on its fixed pitch, with null for a filler. The model loses count in a run
 * of «<», so a run's length comes from the distance between the characters on either side.
 */
export function toCells(glyphs: Glyph[]): (Glyph | null)[] {
  const printed = glyphs.filter((glyph) => likeliest(glyph) !== '<');
  const gaps = printed.slice(1).map(({ at }, before) => at - (printed[before]?.at ?? 0));
  const typical = median(gaps);
  const single = gaps.filter((gap) => gap < 1.6 * typical);
  const pitch = single.reduce((all, gap) => all + gap, 0) / single.length;

  return printed.flatMap((glyph, at) => {
    const previous = printed[at - 1];
    if (!previous) return [glyph];
    const seen = glyphs.indexOf(glyph) - glyphs.indexOf(previous) - 1;
    const room = (glyph.at - previous.at) / pitch - 1;
    // Positions are coarse, so the model's own count stands wherever it fits.
    const fillers = Math.abs(room - seen) < 0.7 ? seen : Math.max(Math.round(room), 0);
    return [...Array<null>(fillers).fill(null), glyph];
  });
}

/**
 * The characters of a line whose pitch is known, in steps. The model tends to pass over a letter
 * that stands apart from the rest, so even a faint one is taken where there is room for it.
 */
export function pickGlyphs(steps: Glyph[], pitch: number): Glyph[] {
  const picked: Glyph[] = [];
  const seen = steps.filter((step) => sureness(step) > FAINTEST);
  for (const step of seen.sort((one, other) => sureness(other) - sureness(one))) {
    if (picked.every(({ at }) => Math.abs(at - step.at) > 0.6 * pitch)) picked.push(step);
  }
  return picked.sort((one, other) => one.at - other.at);
}
