import { median } from '../statistics';
import { likeliest, type Glyph } from '../text/glyph';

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
