import { readFileSync } from 'node:fs';
import JestSequencer from '@jest/test-sequencer';

const Sequencer = JestSequencer.default ?? JestSequencer;

/** From the slowest kind of file to the next. */
const SLOW_IMPORTS = ['support/program', 'support/app', 'test/flow', 'make-pack'];

function rankOf({ path }) {
  const source = readFileSync(path, 'utf8');
  const rank = SLOW_IMPORTS.findIndex((name) => source.includes(name));
  return rank === -1 ? SLOW_IMPORTS.length : rank;
}

/** With no timings to go by, Jest takes a short file for a quick one, and may end on a slow one. */
export default class SlowFirstSequencer extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}
