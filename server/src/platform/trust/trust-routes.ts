import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { rootBundleOf } from '../../evidence';
import { api } from '../http/api';
import { Download } from '../http/download';
import { anyone, type Guard } from '../http/guard';
import type { Platform } from '../platform';
import { importRequestSchema, trustDesk, trustEntrySchema } from './trust-desk';

export function addTrustRoutes(app: FastifyInstance, platform: Platform, guard: Guard<null>): void {
  const route = api(app, 'contracts');
  const root = Buffer.from(rootBundleOf(platform.authority));
  const desk = trustDesk(platform);

  route({
    method: 'GET',
    url: '/trust/root.pem',
    summary: "Download this installation's root certificate",
    guard: anyone,
    handle: () =>
      Promise.resolve(new Download(root, 'application/x-pem-file', { filename: 'root.pem' })),
  });

  route({
    method: 'GET',
    url: '/trust/authorities',
    summary: 'List the installed authorities, for `rubrica trust list`',
    guard,
    answer: z.array(trustEntrySchema),
    handle: () => desk.list(),
  });

  route({
    method: 'POST',
    url: '/trust/authorities',
    summary: 'Install authorities, for `rubrica trust import`',
    guard,
    body: importRequestSchema,
    answer: z.array(trustEntrySchema),
    handle: ({ body }) => desk.install(body),
  });

  route({
    method: 'DELETE',
    url: '/trust/authorities/:fingerprint',
    summary: 'Remove an authority, for `rubrica trust remove`',
    guard,
    answer: z.number(),
    handle: ({ params }) => desk.remove(params.fingerprint),
  });
}
