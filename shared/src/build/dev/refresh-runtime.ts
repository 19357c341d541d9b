import { createRequire } from 'node:module';
import webpack, { type WebpackPluginInstance } from 'webpack';

// Fast refresh must hook into React before React loads, and only the shell runs that early.
// So in development the remotes use the shell's copy of its runtime.

const GLOBAL = '__RUBRICA_REFRESH__';
const RUNTIME = /react-refresh[\\/]runtime(\.js)?$/;

export function provideRefreshRuntime(): WebpackPluginInstance {
  const runtime = createRequire(import.meta.url).resolve('react-refresh/runtime');
  const source = `import runtime from ${JSON.stringify(runtime)}; self.${GLOBAL} = runtime;`;
  const entry = `data:text/javascript,${encodeURIComponent(source)}`;
  return new webpack.EntryPlugin(import.meta.dirname, entry, { name: undefined });
}

export function borrowRefreshRuntime(): WebpackPluginInstance {
  return new webpack.ExternalsPlugin('var', ({ request = '' }, resolve) =>
    resolve(null, RUNTIME.test(request) ? GLOBAL : undefined),
  );
}
