import { loadRegistry } from '@rubrica/shared/api';
import { registryWith } from '@rubrica/shared/test';

/** Loads a registry as a page would, and answers it so that a test can change it. */
export function provideRegistry() {
  const registry = registryWith({});
  globalThis.fetch = async () => ({ ok: true, json: async () => registry });
  beforeAll(loadRegistry);
  beforeEach(() => void (registry.installation.sendsMail = true));
  return registry;
}
