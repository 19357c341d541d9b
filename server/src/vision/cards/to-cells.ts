import { median } from '../statistics';
import { likeliest, sureness, type Glyph } from '../text/glyph';

/** Less sure than this, a character counts only between two others, in a whole empty place. */
const FAINT = 0.05;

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
  const seen = steps.filter((step) => sureness(step) > FAINT);
  const inside = steps.filter(
    ({ at }) => at >= (seen[0]?.at ?? 0) && at <= (seen.at(-1)?.at ?? -1),
  );
  const picked: Glyph[] = [];
  for (const step of inside.sort((one, other) => sureness(other) - sureness(one))) {
    const room = (sureness(step) > FAINT ? 0.6 : 0.8) * pitch;
    if (picked.every(({ at }) => Math.abs(at - step.at) > room)) picked.push(step);
  }
  return picked.sort((one, other) => one.at - other.at);
}
