import { fileURLToPath } from 'node:url';

// This file sits one level under server/ both as source (src/) and when bundled (dist/).
const fromServer = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const MIGRATIONS_DIR = fromServer('migrations');
export const WORKER_FILE = fromServer('dist/worker.js');
export const VISION_WORKER_FILE = fromServer('dist/vision-worker.js');

/** The root package. It holds `shell/dist` and each `mfe-*` build that comes with the product. */
export const PRODUCT_DIR = fromServer('..');
