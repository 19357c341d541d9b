import type { Mrz } from '../findings';
import { bare, isAlike } from '../text/likeness';

// A zone has no accents or Ñ and cuts a long name short, but it is misread far less than print.

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s-]+/)
    .map(bare)
    .filter(Boolean);

function zoneName({ givenNames, surnames }: Mrz): string {
  return `${givenNames} ${surnames}`.trim();
}

/** Whether the name fills its line, which is the last on a card and the first in a passport. */
function mayBeCut({ lines }: Mrz): boolean {
  return !(lines.length === 3 ? lines[2] : lines[0])?.endsWith('<');
}

/** A word may be missing from one reading, so it is enough that either is all in the other. */
export function sameName(printed: string | undefined, mrz: Mrz): boolean | undefined {
  const [ofFront, ofZone] = [wordsOf(printed ?? ''), wordsOf(zoneName(mrz))];
  if (ofFront.length < 2 || ofZone.length < 2) return undefined;
  const fits = (front: string, zone: string): boolean =>
    isAlike(front, zone) || (mayBeCut(mrz) && front.startsWith(zone));
  return (
    ofZone.every((zone) => ofFront.some((front) => fits(front, zone))) ||
    ofFront.every((front) => ofZone.some((zone) => fits(front, zone)))
  );
}

/** The zone's words, each spelt as the front prints it where the two have the same letters. */
export function nameOf(printed: string | undefined, mrz: Mrz | null): string | undefined {
  if (!mrz) return printed;
  const isDoubtful = mayBeCut(mrz) || mrz.failedChecks.length > 0 || !mrz.givenNames;
  if (printed && (isDoubtful || sameName(printed, mrz) === false)) return printed;
  const spelt = (printed ?? '').split(' ');
  const isSame = (word: string, zone: string): boolean =>
    bare(word) === zone || bare(word.replaceAll('Ñ', 'NXX')) === zone;
  return wordsOf(zoneName(mrz))
    .map((zone) => spelt.find((word) => isSame(word, zone)) ?? zone)
    .join(' ');
}
