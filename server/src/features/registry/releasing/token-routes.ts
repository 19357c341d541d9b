import { remoteManifestSchema } from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import {
  createTeamToken,
  DEPLOY_CALLS_PER_MINUTE,
  deployGuard,
  listTeamTokens,
  revokeTeamToken,
  teamTokenSchema,
} from './deploy-access';

export function addTokenRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'operator');
  const guard = deployGuard(platform, 'manage tokens');

  route({
    method: 'GET',
    url: '/tokens',
    summary: 'Listar los tokens de los equipos. Lo usa `rubrica remotes token list`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    answer: z.array(teamTokenSchema),
    handle: () => listTeamTokens(platform),
  });

  route({
    method: 'POST',
    url: '/tokens',
    summary: 'Crear un token que solo cambia un módulo. Lo usa `rubrica remotes token create`',
    example: { remote: 'mfe-billing' },
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    body: z.object({ remote: remoteManifestSchema.shape.name }),
    answer: teamTokenSchema,
    handle: ({ caller, body }) => createTeamToken(platform, caller, body.remote),
  });

  route({
    method: 'DELETE',
    url: '/tokens/:tokenId',
    summary: 'Revocar el token de un equipo. Lo usa `rubrica remotes token revoke`',
    guard,
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    answer: teamTokenSchema,
    handle: ({ caller, params }) => revokeTeamToken(platform, caller, params.tokenId),
  });
}
