import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import type { Config } from '../config/load-config';
import type { FormRule } from './read-form';

declare module 'fastify' {
  interface FastifyContextConfig {
    form?: FormRule;
  }
}

/** Fastify does not validate a multipart body, so its schema is added only for the document. */
function withForm(schema: FastifySchema, form?: FormRule): FastifySchema {
  if (!form) return schema;
  const others = Object.keys(form.others ?? {}).map(
    (name) => [name, z.optional(z.file())] as const,
  );
  const parts = { ...Object.fromEntries(others), ...form.fields };
  if (!form.isOptional) {
    const body = z.object({ [form.file]: z.file(), ...parts });
    return { ...schema, body, consumes: ['multipart/form-data'] };
  }
  const json = (schema.body as z.ZodMiniObject | undefined)?.shape;
  const body = z.object({ [form.file]: z.optional(z.file()), ...parts, ...json });
  return { ...schema, body, consumes: ['multipart/form-data', 'application/json'] };
}

const bearer = (description: string) =>
  ({ type: 'http', scheme: 'bearer', bearerFormat: 'JWT', description }) as const;

export async function addOpenApi(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(swagger, {
    transform: (input) =>
      jsonSchemaTransform({ ...input, schema: withForm(input.schema, input.route.config?.form) }),
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Rúbrica', version: '1' },
      servers: [{ url: config.publicUrl }],
      components: {
        securitySchemes: {
          admin: bearer('From user/login'),
          invite: bearer('From the invite link'),
          signer: bearer('From a verified code'),
          search: bearer('From the code mailed to an address'),
          widget: {
            type: 'apiKey',
            in: 'header',
            name: 'X-Api-Secret',
            description: 'From services/report',
          },
          operator: bearer('From operator.json in the data folder'),
          apiKey: { type: 'apiKey', in: 'header', name: 'X-Api-Key' },
          apiSecret: { type: 'apiKey', in: 'header', name: 'X-Api-Secret' },
        },
      },
    },
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
