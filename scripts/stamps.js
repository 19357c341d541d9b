import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.js';

const STAMPS = path.join(ROOT, 'node_modules', '.cache', 'rubrica-stamps');
const NOT_AN_INPUT = /^(node_modules|dist|test|\..*)$|\.test\.tsx?$|\.tsbuildinfo$/;

/**
 * @param {string} input A file or a folder, from the repository's root.
 * @returns {string[]}
 */
function filesOf(input) {
  if (!statSync(path.join(ROOT, input)).isDirectory()) return [input];
  return readdirSync(path.join(ROOT, input))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesOf(`${input}/${name}`));
}

/**
 * A hash of contents rather than of times, which a checkout or a copy changes.
 * @param {string[]} inputs
 * @returns {string}
 */
export function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesOf)) {
    hash.update(`${file}\0`).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function readStamp(name) {
  const file = path.join(STAMPS, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/**
 * @param {string} name
 * @param {string} value
 */
export function writeStamp(name, value) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(path.join(STAMPS, name), value);
}
