import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { contentType } from 'mime-types';
import { AppError } from '../../platform/errors';
import { allowStyles } from '../../platform/http/security-headers';
import type { Platform } from '../../platform/platform';
import { readRegistry } from './read-registry';
import type { ReleaseId } from './release';
import { releaseFiles } from './release-files';
import { renderPage } from './render-page';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

const ASSET_HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
  vary: 'accept-encoding',
};

/** What the client takes, smallest first. */
function encodingsFor(header = ''): (keyof typeof SUFFIXES)[] {
  const offered = header
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim());
  return [...(['br', 'gzip'] as const).filter((name) => offered.includes(name)), 'identity'];
}

export function addFrontEndRoutes(app: FastifyInstance, platform: Platform): void {
  const readFile = releaseFiles(platform);
  const schema = { hide: true };

  app.get('/registry.json', { schema }, async (_request, reply) =>
    reply.header('cache-control', 'no-cache').send(await readRegistry(platform)),
  );

  app.get<{ Params: ReleaseId & { '*': string } }>(
    '/remotes/:name/:digest/*',
    { schema },
    async ({ params, headers }, reply) => {
      const path = params['*'];
      for (const encoding of encodingsFor(headers['accept-encoding'])) {
        const bytes = await readFile(params, path + SUFFIXES[encoding]);
        if (!bytes) continue;
        if (encoding !== 'identity') reply.header('content-encoding', encoding);
        const type = contentType(extname(path)) || 'application/octet-stream';
        return reply.headers(ASSET_HEADERS).type(type).send(bytes);
      }
      throw new AppError('not_found');
    },
  );

  app.get('/*', { schema }, async (request, reply) => {
    const [path = '/'] = request.url.split('?');
    // A missing call or file must not look like a page.
    if (/^\/(api|remotes)(\/|$)|\.\w{2,5}$/.test(path)) throw new AppError('not_found');
    const nonce = allowStyles(reply, platform.config);
    const page = await renderPage(platform, readFile, { path, nonce });
    return reply.type('text/html; charset=utf-8').send(page);
  });
}
