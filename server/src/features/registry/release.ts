export const SHELL = 'shell';

export interface ReleaseId {
  name: string;
  digest: string;
}

/** The URL path under which a release's files are served. */
export function baseOf({ name, digest }: ReleaseId): string {
  return `/remotes/${name}/${digest}/`;
}

export function storageKeyOf(contentHash: string): string {
  return `assets/${contentHash}`;
}
