import makeScratchFolder from '../test/support/global-setup.js';
import { benchCards } from './cards';
import { PEOPLE } from './corpus';
import { benchFaces } from './faces';

// `npm run bench -w server -- cards 5000` runs one part, here on other cards.
const [only, firstSeed = '1000'] = process.argv.slice(2);
const wants = (part: string) => !only || only === part;

if (PEOPLE.length === 0) {
  console.log('\nFaces, card fronts and speed are skipped: RUBRICA_CORPUS is unset.');
} else {
  // The test server's modules need their folder as they load.
  makeScratchFolder();
  if (wants('speed')) await (await import('./speed')).benchSpeed();
  if (wants('faces')) await benchFaces();
}
if (wants('cards')) await benchCards(Number(firstSeed));

// The text reader's thread would keep the process alive.
process.exit();
