import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

const CORPUS = process.env.RUBRICA_CORPUS;

/** `describe` for tests that read other people's files, which the repository does not hold. */
export function describeCorpus(name: string, body: () => void) {
  if (CORPUS) describe(name, body);
  else test.skip(`${name} (skipped: RUBRICA_CORPUS is unset)`, body);
}

export function corpusFile(name: string): Buffer {
  return readFileSync(path.join(CORPUS ?? '', name));
}

export function corpusPdfs(folder: string): string[] {
  return readdirSync(path.join(CORPUS ?? '', folder)).filter((name) => name.endsWith('.pdf'));
}
