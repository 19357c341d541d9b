import { cpSync, existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import { createServer } from '../../src/create-server';
import { loadConfig } from '../../src/platform/config/load-config';
import { SCRATCH, scratchFolder } from './scratch';

const TEMPLATE = path.join(SCRATCH, 'template');

async function makeTemplate() {
  const draft = scratchFolder();
  const config = loadConfig({ RUBRICA_DATA_DIR: draft });
  await (
    await createServer(config, { frontEndDir: scratchFolder(), print: () => undefined })
  ).close();
  try {
    renameSync(draft, TEMPLATE);
  } catch (error) {
    // Another test file got there first.
    if (!existsSync(TEMPLATE)) throw error;
  }
}

/** A copy of an installation that has started once, since a first start takes seconds. */
export async function newDataFolder() {
  if (!existsSync(TEMPLATE)) await makeTemplate();
  const folder = scratchFolder();
  cpSync(TEMPLATE, folder, { recursive: true });
  return folder;
}
