import { KYC_RULES, type Pose } from '@rubrica/shared/contracts';
import { distanceBetween, VisionError, type Embedding } from '../src/vision';
import { readSelfie, readSide } from '../src/vision/tasks';
import { makeHolder } from '../src/vision/test/holders';
import { cardFront } from '../src/vision/test/make-card';
import { photograph } from '../src/vision/test/photograph';
import { corpusFile, PEOPLE, viewOf, VIEWS } from './corpus';
import { count, row } from './report';

const POSES: Pose[] = ['left', 'right'];

async function portraitOf(face: Buffer) {
  const card = await cardFront(makeHolder(0), face);
  const image = await photograph(card, { fill: 0.6, blur: 1.2, light: 0.7, noise: 5 });
  const year = new Date().getUTCFullYear();
  return (await readSide({ image, document: 'Identification', side: 'front', year })).portrait;
}

async function isLive(face: Buffer, frameOf: (pose: Pose) => Buffer | Promise<Buffer>) {
  const turns = await Promise.all(
    POSES.map(async (pose) => ({ pose, image: await frameOf(pose) })),
  );
  try {
    return (await readSelfie({ face, turns })).liveness?.passed === true;
  } catch (error) {
    if (error instanceof VisionError) return false;
    throw error;
  }
}

async function benchMatching() {
  const [portraits, selfies] = [new Map<string, Embedding>(), new Map<string, Embedding>()];
  const rows = corpusFile('pairs.tsv').toString().trim().split('\n').slice(1);
  const distances: Record<string, number[]> = { same: [], different: [] };
  for (const [a = '', b = '', label = ''] of rows.map((line) => line.trim().split('\t'))) {
    const portrait = portraits.get(a) ?? (await portraitOf(corpusFile(a)))?.embedding;
    const selfie =
      selfies.get(b) ?? (await readSelfie({ face: corpusFile(b), turns: [] })).embedding;
    if (!portrait) throw new Error(`No portrait was found in ${a}`);
    portraits.set(a, portrait);
    selfies.set(b, selfie);
    distances[label]?.push(distanceBetween(portrait, selfie));
  }

  const { same = [], different = [] } = distances;
  const isMatch = (distance: number) => distance < KYC_RULES.match;
  const isDoubt = (distance: number) => !isMatch(distance) && distance <= KYC_RULES.review;
  const kept = count(same, (distance) => distance <= KYC_RULES.review);
  const accepted = count(different, isMatch);
  row('Same person: matched or sent to review', kept.text, kept.share >= 0.95);
  row('Same person: sent to review', count(same, isDoubt).text);
  row('Different people: accepted without review', accepted.text, accepted.part === 0);
  row('Different people: sent to review', count(different, isDoubt).text);
  row(
    'Furthest same person; nearest different',
    `${Math.max(...same).toFixed(3)}; ${Math.min(...different).toFixed(3)}`,
  );
}

async function benchLiveness() {
  const results = [];
  for (const [at, person] of PEOPLE.entries()) {
    const face = viewOf(person, VIEWS.front);
    const other = PEOPLE[(at + 1) % PEOPLE.length] ?? '';
    const tilted = (degrees: number) => (pose: Pose) =>
      photograph(face, { fill: 0.6, yaw: pose === 'left' ? degrees : -degrees });
    results.push({
      real: await isLive(face, (pose) => viewOf(person, VIEWS[pose])),
      flat: (await isLive(face, tilted(45))) || (await isLive(face, tilted(-45))),
      borrowed: await isLive(face, (pose) => viewOf(other, VIEWS[pose])),
    });
  }
  const flat = count(results, (result) => result.flat);
  row('Live: a head really turned', count(results, ({ real }) => real).text);
  row('Live: a flat photo tilted 45° each way', flat.text, flat.part === 0);
  row("Live: another person's turns", count(results, ({ borrowed }) => borrowed).text);
}

export async function benchFaces() {
  console.log('\nFaces of the corpus, with one side printed on a card and photographed\n');
  await benchMatching();
  await benchLiveness();
}
