import { AppError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { matchesPath } from './match-path';
import { readActive, type Active } from './read-active';
import { entryOf } from './read-registry';
import { baseOf, type ReleaseId } from './release';
import type { ReadReleaseFile } from './release-files';

interface PageSource {
  release: ReleaseId;
  html: string;
  /** The remote that the shell is about to ask for. */
  owner?: ReleaseId;
}

function sourceOf({ shell, remotes }: Active, path: string): PageSource | undefined {
  for (const remote of remotes) {
    const page = remote.manifest.pages.find((candidate) => matchesPath(candidate.path, path));
    if (page) return { release: remote, html: page.html };
  }
  const owner = remotes.find(({ manifest }) =>
    manifest.routes.some((route) => matchesPath(route.path, path)),
  );
  return shell && { release: shell, html: 'index.html', owner };
}

/** The HTML for a URL path: a remote's standalone page, or else the shell. */
export async function renderPage(
  platform: Platform,
  readFile: ReadReleaseFile,
  { path, nonce }: { path: string; nonce: string },
): Promise<string> {
  const source = sourceOf(await readActive(platform), path);
  const template = source && (await readFile(source.release, source.html));
  if (!source || !template) throw new AppError('unavailable', 'La interfaz no está compilada');

  // Starting this request from the HTML saves the shell a round trip.
  const preload =
    source.owner && `<link rel="preload" as="fetch" crossorigin href="${entryOf(source.owner)}">`;
  return template
    .toString()
    .replaceAll('%BASE%', baseOf(source.release))
    .replaceAll('%NONCE%', nonce)
    .replace('<!--preload-->', preload ?? '');
}
