import path from 'node:path';
import webpack, { type WebpackPluginInstance } from 'webpack';
import { CONTRACT_ENTRIES } from '../../federation/contract';

const NAME = 'forbid-kit-copies';
const KIT_FOLDERS = CONTRACT_ENTRIES.map(
  (entry) => path.resolve(import.meta.dirname, '../..', entry) + path.sep,
);

/** A relative import of the kit, say from `shared/pdf`, would give a remote a session of its own. */
export function forbidKitCopies(): WebpackPluginInstance {
  return {
    apply(compiler) {
      compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
        compilation.hooks.finishModules.tap(NAME, (modules) => {
          const copy = [...modules]
            .map((module) => module.nameForCondition() ?? '')
            .find((file) => KIT_FOLDERS.some((folder) => file.startsWith(folder)));
          if (!copy) return;
          const message = `${compiler.name} bundles ${copy}. Import it as @rubrica/shared/<entry>.`;
          compilation.errors.push(new webpack.WebpackError(message));
        });
      });
    },
  };
}
