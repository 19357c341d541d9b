import { combineSides, judgeCard, VisionError } from '../src/vision';
import { readSide } from '../src/vision/tasks';
import { cardZone, fieldsOf, makeHolder, seeded } from '../src/vision/test/holders';
import { cardBack, cardFront, ZONE_FONT } from '../src/vision/test/make-card';
import { carelessShot, photograph } from '../src/vision/test/photograph';
import { PEOPLE, viewOf } from './corpus';
import { count, row } from './report';

const CARDS = 120;
const FRONTS = 48;
const today = new Date().toISOString().slice(0, 10);

/** Null for a photo that is refused. */
async function read(flat: Buffer, side: 'front' | 'back', seed: number) {
  const image = await photograph(flat, carelessShot(seeded(seed)));
  const year = Number(today.slice(0, 4));
  return readSide({ image, document: 'Identification', side, year }).catch((error: unknown) => {
    if (error instanceof VisionError) return null;
    throw error;
  });
}

async function tryCard(seed: number, hasFront: boolean) {
  const holder = makeHolder(seed);
  const back = await read(await cardBack(holder), 'back', seed + 1_000_000);
  const face = hasFront ? viewOf(PEOPLE[seed % PEOPLE.length] ?? '', 'neutral') : null;
  const front = face && (await read(await cardFront(holder, face), 'front', seed + 2_000_000));
  const combined = combineSides('Identification', front ?? { mrz: null, printed: {} }, back);
  const [printed, found] = [cardZone(holder), back?.mrz?.lines ?? []];
  const same = (lines: number) => printed.slice(0, lines).every((line, at) => line === found[at]);
  const result = { hasFront, front, isExact: same(3), hasRightNumbers: same(2) };
  return {
    ...result,
    ...judgeCard(combined, today),
    fields: combined.fields,
    truth: fieldsOf(holder),
  };
}

export async function benchCards(firstSeed: number) {
  const cards = [];
  for (let at = 0; at < CARDS; at += 1) {
    cards.push(await tryCard(firstSeed + at, at < FRONTS && PEOPLE.length > 0));
  }
  console.log(`\nSynthetic cards, tilted, blurred and dim on a table (${ZONE_FONT.font})\n`);
  const exact = count(cards, ({ isExact }) => isExact);
  row('Zones read exactly, all 90 characters', exact.text, exact.share >= 0.95);
  const unnoticed = count(cards, (card) => card.checkDigitValid && !card.hasRightNumbers);
  row('A misread number or date that could be SUCCESS', unnoticed.text, unnoticed.part === 0);

  const whole = cards.filter(({ hasFront }) => hasFront);
  if (whole.length === 0) return;
  row('Fronts refused', count(whole, ({ front }) => !front).text);
  for (const name of ['name', 'curp', 'elector_key', 'address'] as const) {
    const right = count(whole, ({ fields, truth }) => fields[name] === truth[name]);
    const absent = count(whole, ({ fields }) => !fields[name]).part;
    row(`Fronts with the exact ${name} (${absent} left empty)`, right.text);
  }
  row('Honest cards whose sides were said to disagree', count(whole, (one) => one.disagrees).text);
  const untied = count(whole, (one) => !one.isOneDocument);
  row('Honest cards whose sides could not be tied', untied.text);
}
