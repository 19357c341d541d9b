// Installs the npm packages when some are missing or differ from the lockfile. Needs only Node.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, run } from './run.js';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(file) {
  const lockfile = path.join(ROOT, file);
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

// npm writes this copy last, so an interrupted install does not count.
const installed = packagesOf('node_modules/.package-lock.json');
const isMissing = Object.entries(packagesOf('package-lock.json')).some(
  ([folder, { version, optional }]) =>
    folder.includes('node_modules/') &&
    !optional &&
    (installed[folder]?.version !== version || !existsSync(path.join(ROOT, folder))),
);

if (isMissing) {
  console.log('Installing packages…');
  // Every native part comes prebuilt inside its package, so no install script needs to run.
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error']);
}
