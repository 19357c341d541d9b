import sharp from 'sharp';
import type { Line, PSM, Worker } from 'tesseract.js';
import { once } from '../once';
import { besideEntry } from '../packages';
import { cutOutAll } from '../photos/cut-out';
import type { Frame } from '../photos/frame';
import { toSharp, type Picture } from '../photos/picture';
import type { Page } from './straighten';

export interface TextLine extends Frame {
  text: string;
  /** The reader's own, of its least sure word, up to 100. */
  confidence: number;
}

const HEIGHT = 40;
const GAP = 16;
const WIDEST = 2400;
const ONE_BLOCK = '6' as PSM;

const loadTesseract = once(async (): Promise<Worker> => {
  const { createWorker, OEM } = await import('tesseract.js');
  const worker = await createWorker('spa', OEM.LSTM_ONLY, {
    // Its defaults are a CDN, and a cache in the working folder.
    langPath: besideEntry('@tesseract.js-data/spa', '4.0.0_best_int'),
    cacheMethod: 'none',
    // Without one it throws outside any promise. The call that failed still rejects.
    errorHandler: () => undefined,
  });
  await worker.setParameters({
    tessedit_pageseg_mode: ONE_BLOCK,
    user_defined_dpi: '300',
    tessedit_do_invert: '0',
    debug_file: '/dev/null',
  });
  return worker;
});

/** Dark letters on white, whatever the light and the pattern behind them. */
function whiten(strip: Picture): Promise<Buffer> {
  return toSharp(strip)
    .extract({ left: 0, top: 0, width: Math.min(strip.width, WIDEST), height: HEIGHT })
    .greyscale()
    .normalise({ lower: 2, upper: 60 })
    .png({ compressionLevel: 0 })
    .toBuffer();
}

/** The lines one under another, so that columns, tilt and pictures cannot confuse the reader. */
async function stack(strips: Picture[]): Promise<Buffer> {
  const width = Math.min(Math.max(...strips.map((strip) => strip.width)), WIDEST) + 2 * GAP;
  const height = strips.length * (HEIGHT + GAP) + GAP;
  const rows = await Promise.all(strips.map(whiten));
  return sharp({ create: { width, height, channels: 3, background: 'white' } })
    .composite(rows.map((input, at) => ({ input, left: GAP, top: GAP + at * (HEIGHT + GAP) })))
    .removeAlpha()
    .greyscale()
    .png({ compressionLevel: 1 })
    .toBuffer();
}

function rowOf({ bbox }: Line): number {
  return Math.floor(((bbox.y0 + bbox.y1) / 2 - GAP / 2) / (HEIGHT + GAP));
}

/** Reads Spanish, with its spaces, accents and Ñ. Top first. */
export async function readWords({ picture, lines }: Page): Promise<TextLine[]> {
  const level = lines
    .filter(({ angle }) => Math.abs(angle) < 0.35)
    .sort((one, other) => one.y - other.y);
  if (level.length === 0) return [];
  const sheet = await stack(await cutOutAll(picture, level, HEIGHT));
  const { data } = await (await loadTesseract()).recognize(sheet, {}, { blocks: true });
  const read = (data.blocks ?? []).flatMap(({ paragraphs }) =>
    paragraphs.flatMap((one) => one.lines),
  );

  return level.map((frame, row) => {
    const words = read.filter((line) => rowOf(line) === row).flatMap((line) => line.words);
    const telling = words.filter(({ text }) => /[\p{L}\d]/u.test(text));
    const confidence = Math.min(
      ...telling.map((word) => word.confidence),
      telling.length > 0 ? 100 : 0,
    );
    return { ...frame, text: words.map(({ text }) => text).join(' '), confidence };
  });
}
