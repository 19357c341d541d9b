import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import {
  remoteManifestSchema,
  shellManifestSchema,
  type RemoteManifest,
  type ShellManifest,
} from '@rubrica/shared/contracts';
import { sha256 } from '../../platform/crypto/digest';
import { messageOf, SetupError } from '../../platform/errors';
import { parseInput } from '../../platform/http/parse-input';
import { SHELL, type ReleaseId } from './release';

export interface BuildFile {
  path: string;
  hash: string;
  bytes: Buffer;
}

export interface Build extends ReleaseId {
  manifest: RemoteManifest | ShellManifest;
  files: BuildFile[];
}

async function readFiles(folder: string): Promise<BuildFile[]> {
  const files: BuildFile[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (!entry.isFile() || entry.name.startsWith('.')) continue;
    const bytes = await readFile(file);
    const relative = path.relative(folder, file).split(path.sep).join('/');
    files.push({ path: relative, hash: sha256(bytes), bytes });
  }
  return files.sort((one, other) => (one.path < other.path ? -1 : 1));
}

function readManifest(name: string, files: BuildFile[]): Build['manifest'] {
  function textOf(wanted: string): string {
    const file = files.find((candidate) => candidate.path === wanted);
    if (!file) throw new Error(`it has no ${wanted}`);
    return file.bytes.toString();
  }

  if (name === SHELL) {
    textOf('index.html');
    return parseInput(shellManifestSchema, JSON.parse(textOf('shell.json')));
  }
  const manifest = parseInput(remoteManifestSchema, JSON.parse(textOf('remote.json')));
  if (manifest.name !== name) throw new Error(`its remote.json names ${manifest.name}`);
  ['mf-manifest.json', ...manifest.pages.map((page) => page.html)].forEach(textOf);
  return manifest;
}

/** Reads a front-end package's `dist` folder. */
export async function readBuild(name: string, folder: string): Promise<Build> {
  try {
    const files = await readFiles(folder);
    const listing = files.map((file) => `${file.hash} ${file.path}\n`);
    const digest = sha256(listing.join('')).slice(0, 20);
    return { name, digest, manifest: readManifest(name, files), files };
  } catch (cause) {
    const problem = `The build of ${name} is incomplete: ${messageOf(cause)}.`;
    throw new SetupError(`${problem} Run npm run build.`, { cause });
  }
}
