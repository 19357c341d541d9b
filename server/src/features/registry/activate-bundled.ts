import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { and, eq, ne } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { readActive } from './read-active';
import { readBuild } from './read-build';
import { SHELL } from './release';
import { storeRelease } from './store-release';
import { activeReleases } from './tables';

/** Activates the builds that come with the product, except where someone has chosen another. */
export async function activateBundled(platform: Platform, frontEndDir: string): Promise<void> {
  const names = (await readdir(frontEndDir)).filter((name) => name === SHELL || /^mfe-/.test(name));

  for (const name of names) {
    const folder = path.join(frontEndDir, name, 'dist');
    if (!existsSync(folder)) {
      platform.print(`${name} is not built. Run npm run build.`);
      continue;
    }
    const build = await readBuild(name, folder);
    await storeRelease(platform, build);

    const pointer = { digest: build.digest, activatedAt: platform.clock() };
    await platform.db
      .insert(activeReleases)
      .values({ name, enabled: true, chosenBy: 'product', ...pointer })
      .onConflictDoUpdate({
        target: activeReleases.name,
        set: pointer,
        setWhere: and(
          eq(activeReleases.chosenBy, 'product'),
          ne(activeReleases.digest, build.digest),
        ),
      });
  }

  const { shell, misfits } = await readActive(platform);
  for (const { name, manifest } of misfits) {
    const needs = `${name} ${manifest.version} needs contract ${manifest.contract}`;
    platform.print(`${needs}, but the shell offers ${shell?.manifest.contract}. It is not listed.`);
  }
}
