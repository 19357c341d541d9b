import { fileURLToPath } from 'node:url';

// This file sits one level under server/ both as source (src/) and when bundled (dist/).
const fromServer = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const MIGRATIONS_DIR = fromServer('migrations');
export const WORKER_FILE = fromServer('dist/worker.js');

/** Holds `shell/dist` and each `mfe-*` build that comes with the product. */
export const FRONT_END_DIR = fromServer('..');
