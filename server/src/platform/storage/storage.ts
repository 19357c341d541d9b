import type { Keyring } from '../crypto/keyring';

/** Where bytes live. Keys look like `documents/<hex>`, and are never made from a user's text. */
export interface Storage {
  /** Resolves only once the bytes would survive a power cut. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer>;
  has(key: string): Promise<boolean>;
  remove(key: string): Promise<void>;
}

export function encrypted(storage: Storage, keyring: Keyring): Storage {
  return {
    ...storage,
    put: (key, bytes) => storage.put(key, keyring.encrypt(key, bytes)),
    get: async (key) => keyring.decrypt(key, await storage.get(key)),
  };
}
