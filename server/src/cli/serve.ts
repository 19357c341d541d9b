import { parseArgs } from 'node:util';
import { loadConfig } from '../platform/config/load-config';
import { readEnvironment } from '../platform/config/read-environment';
import { createServer } from '../create-server';
import { listenUntilStopped } from './listen-until-stopped';

export async function serve(args: string[]): Promise<number> {
  parseArgs({ args, options: {} });
  await listenUntilStopped(await createServer(loadConfig(readEnvironment())));
  return 0;
}
