import type { FastifyInstance } from 'fastify';
import type { Platform } from '../../platform/platform';
import { activateBundled } from './activate-bundled';
import { addFrontEndRoutes } from './routes';

export async function addRegistry(
  app: FastifyInstance,
  platform: Platform,
  frontEndDir: string,
): Promise<void> {
  await activateBundled(platform, frontEndDir);
  addFrontEndRoutes(app, platform);
}
