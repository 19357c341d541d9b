import type { IdType } from '@rubrica/shared/contracts';
import type { Mrz } from '../findings';
import type { Frame } from '../photos/frame';
import type { Picture } from '../photos/picture';
import { readAs } from '../text/glyph';
import { editsToFind } from '../text/likeness';
import { readCode } from '../text/read-code';
import type { Page } from '../text/straighten';
import { findZone } from './find-zone';
import { parseMrz } from './parse-mrz';
import { toCells } from './to-cells';

interface Layout {
  shapes: string[];
  startsRight: (firstLine: string) => boolean;
}

const LAYOUTS: Record<IdType, Layout> = {
  Identification: {
    shapes: [
      `AAAAA${'9'.repeat(10)}${'n'.repeat(15)}`,
      `9999999A9999999AAA${'n'.repeat(11)}9`,
      'a'.repeat(30),
    ],
    startsRight: (line) => editsToFind('IDMEX', line.slice(0, 6)) <= 1,
  },
  Passport: {
    shapes: ['a'.repeat(44), `${'*'.repeat(9)}9aaa9999999a9999999${'*'.repeat(14)}n9`],
    startsRight: (line) => /^P.[A-Z].*<<./.test(line),
  },
};

/** A second look, at another width, for a zone whose digits do not hold. */
const STRETCHES = [1, 1.3];

async function readLines(
  picture: Picture,
  zone: Frame[],
  layout: Layout,
  stretch: number,
): Promise<string[] | null> {
  const lines: string[] = [];
  for (const [at, row] of zone.entries()) {
    const cells = toCells(await readCode(picture, row, stretch));
    lines.push(readAs(cells, layout.shapes[at] ?? ''));
    if (!layout.startsRight(lines[0] ?? '')) return null;
  }
  return lines;
}

/** No character is ever chosen because it makes a check digit hold. */
export async function readMrz(page: Page, document: IdType, year: number): Promise<Mrz | null> {
  const layout = LAYOUTS[document];
  const zone = findZone(page.lines, layout.shapes.length);
  if (!zone) return null;

  let best: Mrz | null = null;
  for (const stretch of STRETCHES) {
    const lines = await readLines(page.picture, zone, layout, stretch);
    const mrz = lines && parseMrz(lines, year);
    if (mrz && (!best || mrz.failedChecks.length < best.failedChecks.length)) best = mrz;
    if (best?.failedChecks.length === 0) break;
  }
  return best;
}
