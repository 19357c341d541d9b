import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { chooseFlag, flagChoiceSchema, flagStatusSchema, listFlags } from './choose-flag';
import { DEPLOY_CALLS_PER_MINUTE, deployGuard } from './deploy-access';

export function addFlagRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'operator');
  const answer = z.array(flagStatusSchema);

  route({
    method: 'GET',
    url: '/flags',
    summary: 'Listar los flags. Lo usa `rubrica flags list`',
    guard: deployGuard(platform),
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    answer,
    handle: () => listFlags(platform),
  });

  route({
    method: 'PUT',
    url: '/flags/:flag',
    summary: 'Encender o apagar un flag. Lo usa `rubrica flags set`',
    guard: deployGuard(platform, 'set flags'),
    perMinute: DEPLOY_CALLS_PER_MINUTE,
    body: flagChoiceSchema,
    answer,
    handle: ({ caller, params, body }) => chooseFlag(platform, caller, params.flag, body),
  });
}
