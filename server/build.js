import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { dependencies } = JSON.parse(readFileSync(here('../package.json'), 'utf8'));

// Only the root package's dependencies exist where the product is installed, so the rest
// (@rubrica/shared) is bundled. Every output stays at the top of dist/, which paths.ts relies on.
const { metafile } = await build({
  entryPoints: {
    cli: here('src/cli/main.ts'),
    demo: here('src/demo/main.ts'),
    worker: here('src/platform/workers/worker.ts'),
    'vision-worker': here('src/platform/workers/vision-worker.ts'),
  },
  outdir: here('dist'),
  external: Object.keys(dependencies),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  metafile: true,
  logLevel: 'warning',
});

// Afterwards rather than before, so that a server running from dist/ can always start a worker.
const current = Object.keys(metafile.outputs).map((output) => basename(output));
for (const name of readdirSync(here('dist'))) {
  if (!current.includes(name)) rmSync(here(`dist/${name}`), { recursive: true });
}
