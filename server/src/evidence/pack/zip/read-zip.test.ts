import { unzipSync, zipSync } from 'fflate';
import { EvidenceError } from '../../evidence-error';
import { readZip } from './read-zip';

const files = {
  'a.txt': Buffer.from('uno '.repeat(9)),
  'b/c.txt': Buffer.from('dos '.repeat(9)),
  'd.txt': Buffer.from('tres '.repeat(9)),
};

const summaryOf = (entries) =>
  JSON.stringify(entries.map(([name, data]) => [name, data && Buffer.from(data).toString('hex')]));
const SOUND = summaryOf(Object.entries(files));

function readByUs(zip) {
  try {
    return summaryOf(readZip(zip).map((entry) => [entry.name, entry.read()]));
  } catch (error) {
    if (error instanceof EvidenceError) return null;
    throw error;
  }
}

function readByAnother(zip) {
  try {
    return summaryOf(Object.entries(unzipSync(zip)));
  } catch {
    return null;
  }
}

test.each([0, 6])(
  'no changed byte hides from us what another reader sees, at level %i',
  (level) => {
    const zip = Buffer.from(zipSync(files, { level, mtime: '2026-01-01' }));
    expect(readByUs(zip)).toBe(SOUND);

    const disagreements = [];
    for (let at = 0; at < zip.length; at++) {
      const flips = [1, 2, 4, 8, 16, 32, 64, 128, 255].map((mask) => [zip[at] ^ mask]);
      for (const middle of [...flips, [], [1, zip[at]]]) {
        const changed = Buffer.concat([
          zip.subarray(0, at),
          Buffer.from(middle),
          zip.subarray(at + 1),
        ]);
        if (readByUs(changed) === SOUND && readByAnother(changed) !== SOUND) {
          disagreements.push(`byte ${at} of ${zip.length} as [${middle}]`);
        }
      }
    }
    expect(disagreements).toEqual([]);
  },
);
