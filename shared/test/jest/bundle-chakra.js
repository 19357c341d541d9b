import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../../scripts/run.js';
import { fingerprint } from '../../../scripts/stamps.js';

const ENTRIES = {
  index: '@chakra-ui/react',
  'preset-base': '@chakra-ui/react/preset-base',
  theme: '@chakra-ui/react/theme',
};

function bundleInto(folder) {
  mkdirSync(path.dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  buildSync({
    entryPoints: ENTRIES,
    absWorkingDir: path.join(ROOT, 'shared'),
    outdir: draft,
    outExtension: { '.js': '.mjs' },
    external: ['react', 'react-dom', '@emotion/*'],
    // Or esbuild would choose a value, where Jest's is `test`.
    define: { 'process.env.NODE_ENV': 'process.env.NODE_ENV' },
    bundle: true,
    splitting: true,
    format: 'esm',
    logLevel: 'error',
  });
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another run got there first.
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
}

/** Chakra is over a thousand modules, which Jest would find and link again for each test file. */
export function chakraMapper() {
  const inputs = fingerprint(['package-lock.json', 'shared/test/jest/bundle-chakra.js']);
  const folder = path.join(ROOT, `node_modules/.cache/rubrica-test/chakra-${inputs.slice(0, 16)}`);
  if (!existsSync(folder)) bundleInto(folder);
  return Object.fromEntries(
    Object.entries(ENTRIES).map(([file, name]) => [`^${name}$`, path.join(folder, `${file}.mjs`)]),
  );
}
