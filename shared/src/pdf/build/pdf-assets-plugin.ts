import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Compiler } from 'webpack';
import { WORKER_FILE } from '../engine/assets';

const PDFJS = path.dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const WORKER = fileURLToPath(new URL('../engine/worker.ts', import.meta.url));
const DATA_FOLDERS = ['cmaps', 'standard_fonts', 'wasm', 'iccs'];

type Asset = [name: string, content: Buffer];

/** The worker is bundled apart from webpack, whose federation runtime has no place in it. */
async function bundleWorker(): Promise<Asset[]> {
  const { outputFiles } = await build({
    entryPoints: [WORKER],
    bundle: true,
    format: 'esm',
    target: ['chrome88', 'safari15', 'firefox91'],
    // The polyfills are imported only for their effects.
    ignoreAnnotations: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => [WORKER_FILE, Buffer.from(file.contents)]);
}

async function readDataFolder(folder: string): Promise<Asset[]> {
  const names = await readdir(path.join(PDFJS, folder));
  // QuickJS runs a PDF's own scripts, which the viewer never does.
  const wanted = names.filter((name) => !/quickjs/i.test(name));
  return Promise.all(
    wanted.map(async (name): Promise<Asset> => [
      `${folder}/${name}`,
      await readFile(path.join(PDFJS, folder, name)),
    ]),
  );
}

let assets: Promise<Asset[][]> | undefined;

/**
 * What a build needs to use the viewer: react-pdf is pointed at the legacy build of pdf.js, and
 * the worker and its data files are emitted under `pdfjs/`.
 */
export class PdfAssetsPlugin {
  apply(compiler: Compiler): void {
    const { Compilation, NormalModuleReplacementPlugin, sources } = compiler.webpack;
    const legacy = path.join(PDFJS, 'legacy/build/pdf.min.mjs');
    new NormalModuleReplacementPlugin(/^pdfjs-dist$/, legacy).apply(compiler);

    compiler.hooks.thisCompilation.tap('PdfAssetsPlugin', (compilation) => {
      const hook = { name: 'PdfAssetsPlugin', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL };
      compilation.hooks.processAssets.tapPromise(hook, async () => {
        assets ??= Promise.all([bundleWorker(), ...DATA_FOLDERS.map(readDataFolder)]);
        for (const [name, content] of (await assets).flat()) {
          compilation.emitAsset(`pdfjs/${name}`, new sources.RawSource(content), {
            minimized: true,
          });
        }
      });
    });
  }
}
