import { readFile } from 'node:fs/promises';
import { once } from '../once';
import { cutOut } from '../photos/cut-out';
import type { Frame } from '../photos/frame';
import { toPicture, toSharp, type Picture } from '../photos/picture';
import { CODE_ALPHABET, likeliest, type Glyph } from './glyph';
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

/** Reads a line of capitals, digits and «<». `stretch` widens it first, for a second opinion. */
export async function readCode(picture: Picture, line: Frame, stretch = 1): Promise<Glyph[]> {
  const strip = await cutOut(picture, line, HEIGHT);
  const width = Math.min(Math.max(Math.round(strip.width * stretch), HEIGHT), WIDEST);
  const input = await toPicture(toSharp(strip).resize(width, HEIGHT, { fit: 'fill' }).normalise());
  const [{ data, dims }, classes] = [await recognise(input), await loadClasses()];
  const [, steps = 0, count = 0] = dims;

  const glyphs: Glyph[] = [];
  let previous = '';
  for (let step = 0; step < steps; step += 1) {
    const chanceOf = (at: number): number => data[step * count + at] ?? 0;
    const chances = Object.fromEntries(
      classes.map(([letter, alike]) => [letter, alike.reduce((all, at) => all + chanceOf(at), 0)]),
    );
    const glyph = { at: step, chances };
    const best = likeliest(glyph);
    const isGap = (chances[best] ?? 0) < Math.max(chanceOf(0), chanceOf(count - 1), 0.1);
    const last = glyphs.at(-1);
    // The model may name one character in several steps in a row.
    if (!isGap && best === previous && last) last.at += 0.5;
    else if (!isGap) glyphs.push(glyph);
    previous = isGap ? '' : best;
  }
  return glyphs;
}
