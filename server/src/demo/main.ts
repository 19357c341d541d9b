import { existsSync } from 'node:fs';
import { listenUntilStopped } from '../cli/listen-until-stopped';
import { runProgram } from '../cli/run-program';
import { createServer } from '../create-server';
import { loadConfig } from '../platform/config/load-config';
import { readEnvironment } from '../platform/config/read-environment';
import { ADMIN } from './samples';
import { seed } from './seed';

await runProgram(async () => {
  const real = loadConfig(readEnvironment());
  const config = { ...real, dataDir: `${real.dataDir}-demo` };
  if (!existsSync(config.dataDir)) {
    console.log('Making a sample company and its documents…');
    await seed(config);
  }
  await listenUntilStopped(await createServer(config), [
    `Log in as ${ADMIN.email} with the password ${ADMIN.password}`,
    'Everyone in the demo is made up. Delete its data folder to start over.',
  ]);
  return 0;
});
