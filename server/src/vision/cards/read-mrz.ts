import type { IdType } from '@rubrica/shared/contracts';
import type { Mrz } from '../findings';
import type { Frame } from '../photos/frame';
import type { Picture } from '../photos/picture';
import { readAs } from '../text/glyph';
import { editsToFind } from '../text/likeness';
import { scanLine } from '../text/read-code';
import type { Page } from '../text/straighten';
import { findZone } from './find-zone';
import { parseMrz } from './parse-mrz';
import { pickGlyphs, toCells } from './to-cells';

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

/** In pixels a character, and as a share of the line's height. The second is for digits that fail. */
const LOOKS = [
  { pitch: 26, height: 0.85 },
  { pitch: 34, height: 1 },
];

async function readLines(
  picture: Picture,
  zone: Frame[],
  layout: Layout,
  look: (typeof LOOKS)[number],
): Promise<string[] | null> {
  const lines: string[] = [];
  for (const [at, row] of zone.entries()) {
    const shape = layout.shapes[at] ?? '';
    // The frame leaves a margin at each end.
    const cells = shape.length + 1.5;
    const line = { ...row, height: row.height * look.height };
    const steps = await scanLine(picture, line, cells * look.pitch);
    lines.push(readAs(toCells(pickGlyphs(steps, steps.length / cells)), shape));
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
  for (const look of LOOKS) {
    const lines = await readLines(page.picture, zone, layout, look);
    const mrz = lines && parseMrz(lines, year);
    if (mrz && (!best || mrz.failedChecks.length < best.failedChecks.length)) best = mrz;
    if (best?.failedChecks.length === 0) break;
  }
  return best;
}
