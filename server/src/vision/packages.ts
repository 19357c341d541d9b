import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const requirePackage = createRequire(import.meta.url);

/** A path from the folder of a package's entry. Most of these packages export no subpaths. */
export function besideEntry(name: string, path: string): string {
  return join(dirname(requirePackage.resolve(name)), path);
}
