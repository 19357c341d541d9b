import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { WebpackPluginInstance } from 'webpack';

/**
 * Removes what an earlier build left in `dist`. `output.clean` cannot do it, since a remote and
 * its standalone pages write to one folder. Give the same instance to all of them.
 */
export function pruneDist(): WebpackPluginInstance {
  const current = new Set<string>();
  let unfinished = 0;

  function prune(dist: string): void {
    for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name);
      if (entry.isFile() && !current.has(file)) rmSync(file);
    }
  }

  return {
    apply(compiler) {
      if (compiler.options.mode !== 'production') return;
      unfinished += 1;
      compiler.hooks.done.tap('prune-dist', (stats) => {
        if (stats.hasErrors()) return;
        for (const { name } of stats.compilation.getAssets()) {
          current.add(path.join(compiler.outputPath, name.replace(/\?.*/, '')));
        }
        unfinished -= 1;
        if (unfinished === 0) prune(compiler.outputPath);
      });
    },
  };
}
