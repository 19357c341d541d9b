import JestRuntime from 'jest-runtime';

const Runtime = JestRuntime.default ?? JestRuntime;
const LIBRARY = /[\\/]node_modules[\\/]/;

/** For each context, a runtime that is never torn down, and the import that it is busy with. */
const keepers = new WeakMap();

function keeperOf(context, runtimeArguments) {
  if (!keepers.has(context)) {
    keepers.set(context, { loader: new Runtime(...runtimeArguments).esmLoader, last: undefined });
  }
  return keepers.get(context);
}

/** One at a time, because Node cannot link two graphs at once when they share a module. */
function importKept(keeper, load) {
  const next = async () => keeper.loader.linkAndEvaluateModule(await load(keeper.loader));
  keeper.last = Promise.resolve(keeper.last).then(next, next);
  return keeper.last;
}

/**
 * Jest loads every library again for each test file, and so also loses their compiled code. This
 * runtime loads them once for each context. Our own modules are still new in each file.
 * `esmLoader` and `_resolution` are not public, which is one reason why Jest's version is pinned.
 */
export default class KeptLibrariesRuntime extends Runtime {
  constructor(...runtimeArguments) {
    super(...runtimeArguments);
    const [, environment] = runtimeArguments;
    const keeper = keeperOf(environment.getVmContext(), runtimeArguments);
    const { esmLoader } = this;

    for (const [method, pathPosition] of Object.entries({ loadEsmModule: 0, loadCjsAsEsm: 1 })) {
      const loadAnew = esmLoader[method].bind(esmLoader);
      esmLoader[method] = (...given) =>
        LIBRARY.test(given[pathPosition])
          ? importKept(keeper, (loader) => loader[method](...given))
          : loadAnew(...given);
    }
    // From Node 24 on, Jest would otherwise load a whole graph without calling those methods.
    this._resolution.hasDistinctAsyncResolver = () => true;
  }
}
