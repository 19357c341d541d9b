import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = process.env.RUBRICA_CORPUS && join(process.env.RUBRICA_CORPUS, 'faces');

export const PEOPLE = (FOLDER ? readdirSync(FOLDER) : [])
  .filter((name) => name.endsWith('_neutral.jpg'))
  .map((name) => name.replace('_neutral.jpg', ''));

export const corpusFile = (name: string) => readFileSync(join(FOLDER ?? '', name));

/** The corpus names a view by the side of the picture that it faces, which is the person's other. */
export const VIEWS = { front: 'smiling', left: 'right', right: 'left' } as const;
export const viewOf = (person: string, view: string) => corpusFile(`${person}_${view}.jpg`);
