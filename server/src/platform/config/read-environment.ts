import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { decodeText } from '../decode-text';

export type Environment = Record<string, string | undefined>;

/** The process's variables, over those of a `.env` file in the working folder. */
export function readEnvironment(file = '.env'): Environment {
  if (!existsSync(file)) return process.env;
  const text = decodeText(readFileSync(file)).replace(/\r\n?/g, '\n');
  const settings = text.split('\n').filter((line) => /^\s*[^#\s].*=/.test(line));
  // One line at a time, because Node's parser lets an odd line swallow the setting after it.
  const entries = settings.flatMap((line) => Object.entries(parseEnv(line.trim())));
  return { ...Object.fromEntries(entries), ...process.env };
}
