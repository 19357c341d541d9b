import webpack, { type WebpackPluginInstance } from 'webpack';

const { RuntimeGlobals, RuntimeModule } = webpack;
const NAME = 'retry-chunks';

class RetryRuntimeModule extends RuntimeModule {
  constructor() {
    super(NAME, RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `
      var attempts = {};
      var loadScript = ${RuntimeGlobals.loadScript};
      ${RuntimeGlobals.loadScript} = function (url, done, key, chunkId) {
        var failures = attempts[url] || 0;
        attempts[url] = failures + 1;
        return loadScript(failures ? url + '?retry=' + failures : url, done, key, chunkId);
      };`;
  }
}

/**
 * webpack asks for a chunk again only after it failed. If the first request still hangs, the
 * browser would join the second to it, so each further attempt gets a URL of its own.
 */
export function retryChunks(): WebpackPluginInstance {
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
        compilation.hooks.runtimeRequirementInTree
          .for(RuntimeGlobals.loadScript)
          .tap(NAME, (chunk) => compilation.addRuntimeModule(chunk, new RetryRuntimeModule()));
      });
    },
  };
}
