import vm from 'node:vm';
import { installCommonGlobals } from 'jest-util';
import { keptEnvironment } from './kept-environment.js';

export default keptEnvironment(({ projectConfig }) => {
  // In Jest's own context, each read of a global such as `Object` goes through C++ and a proxy.
  const global = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (name in global) continue;
    const keep = (value) => {
      Object.defineProperty(global, name, { value, writable: true, configurable: true });
      return value;
    };
    const get = () => keep(globalThis[name]);
    Object.defineProperty(global, name, { get, set: keep, configurable: true });
  }
  // As in Jest's, so that bytes made by Node pass `instanceof`.
  Object.assign(global, { global, ArrayBuffer, Uint8Array });
  global.Symbol.dispose ??= Symbol.dispose;
  global.Symbol.asyncDispose ??= Symbol.asyncDispose;
  installCommonGlobals(global, projectConfig.globals);

  return { global, context: global, exportConditions: ['node', 'node-addons'] };
});
