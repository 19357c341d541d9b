import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { checkOutside, checkUpload } from '../builds/check-upload';
import type { FolderFile } from '../builds/read-folder';
import { readHistory, releaseEventSchema } from './audit';
import { DEPLOY_CALLS_PER_MINUTE, deployGuard } from './deploy-access';
import { publish } from './publish';
import { listRemotes, remoteStatusSchema } from './status';
import { percentSchema, steer, steeringSchema } from './steer';

export const MAX_BUILD_BYTES = 60 * 1024 * 1024;
export const MAX_BUILD_FILES = 5000;

/** Base64 takes four bytes for three, and the paths take some more. */
const bodyLimit = MAX_BUILD_BYTES * 1.5;
const uploadShape = {
  files: z
    .array(z.object({ path: z.string().check(z.maxLength(500)), base64: z.string() }))
    .check(z.maxLength(MAX_BUILD_FILES)),
  percent: percentSchema,
};

function decode(files: { path: string; base64: string }[]): FolderFile[] {
  return files.map(({ path, base64 }) => ({ path, bytes: Buffer.from(base64, 'base64') }));
}

export function addRemoteRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'operator');
  const { routeNames } = app;
  const guard = deployGuard(platform);

  route({
    method: 'GET',
    url: '/remotes',
    summary: 'Listar los módulos de la interfaz y sus versiones. Lo usa `rubrica remotes list`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    answer: z.array(remoteStatusSchema),
    handle: () => listRemotes(platform),
  });

  route({
    method: 'POST',
    url: '/remotes',
    summary: 'Publicar un módulo. Lo usa `rubrica remotes publish`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    bodyLimit,
    body: z.object(uploadShape),
    answer: remoteStatusSchema,
    handle: async ({ caller: by, body }) =>
      publish(platform, { by, routeNames }, await checkUpload(decode(body.files)), body.percent),
  });

  route({
    method: 'POST',
    url: '/outside-remotes',
    summary:
      'Registrar un módulo que se sirve desde otra dirección. Lo usa `rubrica remotes register`',
    guard: deployGuard(platform, 'register a remote at an outside URL'),
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    body: z.object({ url: z.url(), ...uploadShape }),
    answer: remoteStatusSchema,
    async handle({ caller: by, body }) {
      const build = await checkOutside(body.url, decode(body.files));
      return publish(platform, { by, routeNames }, build, body.percent);
    },
  });

  route({
    method: 'PATCH',
    url: '/remotes/:remote',
    summary:
      'Revertir un módulo, ampliar su prueba, encenderlo o apagarlo. Lo usa `rubrica remotes`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    body: steeringSchema,
    answer: remoteStatusSchema,
    handle: ({ caller: by, params, body }) =>
      steer(platform, { by, routeNames }, params.remote, body),
  });

  route({
    method: 'GET',
    url: '/history',
    summary:
      'Leer quién cambió los módulos, los flags y los tokens. Lo usa `rubrica remotes history`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    query: z.object({ name: z.optional(z.string()) }),
    answer: z.array(releaseEventSchema),
    handle: ({ caller, query }) => readHistory(platform, caller, query.name),
  });
}
