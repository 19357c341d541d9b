import type { FastifyInstance } from 'fastify';
import type { Platform } from '../../platform/platform';
import { activateBundled } from './activate-bundled';
import { addFlagRoutes } from './releasing/flag-routes';
import { addRemoteRoutes } from './releasing/remote-routes';
import { addTokenRoutes } from './releasing/token-routes';
import { addFrontEndRoutes } from './routes';

export { nameIn } from './builds/check-upload';
export { readFolder, type FolderFile } from './builds/read-folder';
export type { ReleaseEvent } from './releasing/audit';
export type { FlagStatus } from './releasing/choose-flag';
export type { TeamToken } from './releasing/deploy-access';
export { MAX_BUILD_BYTES, MAX_BUILD_FILES } from './releasing/remote-routes';
export { describeStatus, type RemoteStatus } from './releasing/status';

export async function addRegistry(
  app: FastifyInstance,
  platform: Platform,
  frontEndDir: string,
): Promise<void> {
  if (platform.config.role !== 'worker') await activateBundled(platform, frontEndDir);
  addRemoteRoutes(app, platform);
  addFlagRoutes(app, platform);
  addTokenRoutes(app, platform);
  addFrontEndRoutes(app, platform);
}
