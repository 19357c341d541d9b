import { readFile } from 'node:fs/promises';
import { once } from '../once';
import { cutOut } from '../photos/cut-out';
import type { Frame } from '../photos/frame';
import { toPicture, toSharp, type Picture } from '../photos/picture';
import { sum } from '../statistics';
import { CODE_ALPHABET, likeliest, sureness, type Glyph } from './glyph';
import { assetOf, paddleModel } from './onnx';

const recognise = paddleModel('ch_PP-OCRv4_rec_infer.onnx');

const HEIGHT = 48;
const WIDEST = 1600;

/** The model's classes that stand for each of our characters. Class 0 is the gap between two. */
const loadClasses = once(async (): Promise<[string, number[]][]> => {
  const known = ['', ...(await readFile(assetOf('ppocr_keys_v1.txt'), 'utf8')).split(/\r?\n/)];
  return [...CODE_ALPHABET].map((letter) => {
    const alike = letter === '<' ? [...'<＜〈く'] : [letter, letter.toLowerCase()];
    return [letter, [...new Set(alike)].map((one) => known.indexOf(one)).filter((at) => at > 0)];
  });
});

/** What the model sees at each of its steps along a line. `gap` is the chance of no character. */
export type Step = Glyph & { gap: number };

/** Scans a line of capitals, digits and «<», `width` pixels wide. The time taken grows with that. */
export async function scanLine(picture: Picture, line: Frame, width: number): Promise<Step[]> {
  const strip = toSharp(await cutOut(picture, line, HEIGHT));
  const fitted = Math.min(Math.max(Math.round(width), HEIGHT), WIDEST);
  const input = await toPicture(strip.resize(fitted, HEIGHT, { fit: 'fill' }).normalise());
  const [{ data, dims }, classes] = [await recognise(input), await loadClasses()];
  const [, steps = 0, count = 0] = dims;

  return Array.from({ length: steps }, (_, at) => {
    const chanceOf = (kind: number): number => data[at * count + kind] ?? 0;
    const chances = classes.map(([letter, alike]) => [letter, sum(alike.map(chanceOf))] as const);
    // The last class is a space.
    return { at, chances: Object.fromEntries(chances), gap: chanceOf(0) + chanceOf(count - 1) };
  });
}

/** The characters of a line in ordinary type. The model may name one in several steps in a row. */
export async function readCode(picture: Picture, line: Frame): Promise<Glyph[]> {
  const steps = await scanLine(picture, line, (line.width * HEIGHT) / line.height);
  const named = steps.map((step) => (sureness(step) > step.gap ? likeliest(step) : ''));
  return steps.filter((_, at) => named[at] !== '' && named[at] !== named[at - 1]);
}
