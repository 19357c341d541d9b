import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import path from 'node:path';
import webpack, { type Configuration, type WebpackPluginInstance } from 'webpack';
import { baseConfig, type Compilation } from './base-config';
import { copyFolders } from './plugins/emit';
import { POLYFILLS, type Project } from './project';

export interface EmbedOptions {
  /** The container's name, which is also its global. */
  name: string;
  exposes: Record<string, string>;
  /** The script that a page includes with a tag. Its file name has no hash. */
  script: { file: string; entry: string };
  /** The entry of a Web Worker. The container reads its file name as `EMBED_WORKER_FILE`. */
  worker: string;
  /** Packages that a library imports and never runs. They are built as empty modules. */
  omit?: string[];
  /** A folder of type declarations, which is copied as it is. */
  types: string;
}

function inEmbedFolder(project: Project, compilation: Compilation): Configuration {
  const config = baseConfig(project, { ...compilation, chunkLimitMs: 60_000 });
  return {
    ...config,
    // A stylesheet stays a plain file or text, for a shadow root to take.
    experiments: { css: false },
    module: {
      rules: [
        ...(config.module?.rules ?? []),
        { resourceQuery: '?source', type: 'asset/source' },
        // The modal would wait for ever for a chunk of its own that failed, so it gets none.
        { include: /[\\/]@(web3modal|walletconnect)[\\/]/, parser: { dynamicImportMode: 'eager' } },
      ],
    },
    output: { ...config.output, path: path.join(project.folder, 'dist/embed') },
  };
}

/**
 * Builds `dist/embed`: a container that shares nothing, so that any page can load it.
 * The worker is compiled apart, as one file, because from another origin it could find no chunk.
 */
export function embedConfigs(
  project: Project,
  { name, exposes, script, worker, omit = [], types }: EmbedOptions,
  plugins: WebpackPluginInstance[],
): Configuration[] {
  let workerFile: string | undefined;
  const noteWorkerFile: WebpackPluginInstance = {
    apply(compiler) {
      compiler.hooks.afterEmit.tap('note-worker-file', ({ entrypoints }) => {
        workerFile = entrypoints.get('worker')?.getFiles()[0];
      });
    },
  };
  const workerConfig = inEmbedFolder(project, {
    name: `${name}_worker`,
    entry: { worker: [POLYFILLS, worker] },
    plugins: [noteWorkerFile, ...plugins],
  });

  const container = inEmbedFolder(project, {
    name,
    entry: {},
    plugins: [
      new ModuleFederationPlugin({
        name,
        filename: 'remote-entry.js',
        exposes,
        dts: false,
        dev: false,
        experiments: { optimization: { target: 'web', disableSnapshot: true } },
      }),
      new webpack.DefinePlugin({
        EMBED_WORKER_FILE: webpack.DefinePlugin.runtimeValue(
          () => JSON.stringify(workerFile),
          true,
        ),
      }),
      copyFolders({ '.': path.join(project.folder, types) }),
      ...plugins,
    ],
  });

  const alias = Object.fromEntries(omit.map((library) => [library, false as const]));
  return [
    { ...workerConfig, target: ['webworker', 'es2020'] },
    { ...container, resolve: { ...container.resolve, alias }, dependencies: [`${name}_worker`] },
    inEmbedFolder(project, {
      name: `${name}_script`,
      entry: { script: { import: script.entry, filename: script.file } },
      plugins,
    }),
  ];
}
