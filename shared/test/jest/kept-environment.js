import { LegacyFakeTimers, ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

const RUNNER_STATE = /^(JEST_STATE_SYMBOL|EVENT_HANDLERS|TEST_TIMEOUT_SYMBOL|RETRY_.*)$/;

/**
 * A Jest environment whose context lasts as long as its worker, so that `runtime.js` can keep
 * libraries in it. `create` makes that context once, and `reset` undoes what a test file left.
 */
export function keptEnvironment(create) {
  let kept;

  return class KeptEnvironment {
    constructor(config, testContext) {
      kept ??= create(config, testContext);
      const { global } = kept;
      const { projectConfig } = config;
      this.global = global;
      this.variables = { ...global.process.env };
      this.exit = global.process.exit;
      this.moduleMocker = new ModuleMocker(global);
      this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global });
      this.fakeTimers = new LegacyFakeTimers({
        config: projectConfig,
        global,
        moduleMocker: this.moduleMocker,
        timerConfig: { idToRef: (id) => id, refToId: (ref) => ref },
      });
    }

    async setup() {}

    async teardown() {
      const { global } = this;
      this.fakeTimersModern.dispose();
      for (const key of Object.getOwnPropertySymbols(global)) {
        if (RUNNER_STATE.test(key.description)) delete global[key];
      }
      for (const name of Object.keys(global.process.env)) delete global.process.env[name];
      Object.assign(global.process.env, this.variables);
      global.process.exit = this.exit;
      kept.reset?.();
    }

    exportConditions() {
      return kept.exportConditions;
    }

    getVmContext() {
      return kept.context;
    }
  };
}
