import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** One scratch folder for the whole run, so that its test files share a migrated database. */
export default function setup() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'rubrica-test-'));
  process.env.RUBRICA_TEST_SCRATCH = scratch;
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
}
