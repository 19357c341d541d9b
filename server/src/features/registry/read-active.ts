import { isEnabled, type RemoteManifest, type ShellManifest } from '@rubrica/shared/contracts';
import { and, eq } from 'drizzle-orm';
import semver from 'semver';
import type { Platform } from '../../platform/platform';
import { SHELL, type ReleaseId } from './release';
import { activeReleases, releases } from './tables';

export interface ActiveRemote extends ReleaseId {
  manifest: RemoteManifest;
}

export interface Active {
  shell?: ReleaseId & { manifest: ShellManifest };
  /** With nothing in them whose flag is off. */
  remotes: ActiveRemote[];
  /** Remotes that need a contract which the shell does not offer. */
  misfits: ActiveRemote[];
}

export async function readActive({ db, config }: Platform): Promise<Active> {
  const rows = await db
    .select({ name: releases.name, digest: releases.digest, manifest: releases.manifest })
    .from(activeReleases)
    .innerJoin(
      releases,
      and(eq(releases.name, activeReleases.name), eq(releases.digest, activeReleases.digest)),
    )
    .where(eq(activeReleases.enabled, true))
    .orderBy(releases.name);

  const shell = rows.find((row) => row.name === SHELL);
  const active: Active = { shell, remotes: [], misfits: [] };

  for (const { name, digest, manifest } of rows) {
    if (!('routes' in manifest) || !isEnabled(manifest, config.flags)) continue;
    const shown = {
      ...manifest,
      routes: manifest.routes.filter((route) => isEnabled(route, config.flags)),
      nav: manifest.nav.filter((entry) => isEnabled(entry, config.flags)),
      pages: manifest.pages.filter((page) => isEnabled(page, config.flags)),
    };
    const fits = !shell || semver.satisfies(shell.manifest.contract, manifest.contract);
    (fits ? active.remotes : active.misfits).push({ name, digest, manifest: shown });
  }
  return active;
}
