import { access, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Storage } from './storage';
import { writeDurably } from './write-durably';

export function folderStorage(root: string): Storage {
  function fileOf(key: string): string {
    const [, area, name] = /^([a-z]+)\/([0-9a-f]{32,64})$/.exec(key) ?? [];
    if (!area || !name) throw new Error(`Not a storage key: ${key}`);
    // 256 subfolders keep each one small with millions of files.
    return path.join(root, area, name.slice(0, 2), name);
  }

  return {
    put: (key, bytes) => writeDurably(fileOf(key), bytes),
    get: (key) => readFile(fileOf(key)),
    remove: (key) => rm(fileOf(key), { force: true }),
    has: (key) =>
      access(fileOf(key)).then(
        () => true,
        () => false,
      ),
  };
}
