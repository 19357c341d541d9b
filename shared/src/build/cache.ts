import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { FileCacheOptions, WebpackPluginInstance } from 'webpack';
import type { Project } from './project';

function hashOfConfiguration({ folder }: Project): string {
  const preset = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => path.join(import.meta.dirname, file));
  const files = [...preset.sort(), path.join(folder, 'webpack.config.ts')];
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex');
}

export function cacheOptions(project: Project): FileCacheOptions {
  return {
    type: 'filesystem',
    cacheDirectory: path.resolve(project.folder, '../node_modules/.cache/webpack'),
    version: hashOfConfiguration(project),
  };
}

/**
 * webpack-cli has the cache watch the configuration's imports. webpack cannot follow those of a
 * TypeScript file, and then stores nothing. The cache's `version` does that job instead.
 */
export function untrackConfiguration(): WebpackPluginInstance {
  return {
    apply({ options: { cache } }) {
      if (cache && cache.type === 'filesystem') delete cache.buildDependencies?.defaultConfig;
    },
  };
}
