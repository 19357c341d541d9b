import { extname } from 'node:path';
import type { FastifyReply } from 'fastify';
import { contentType } from 'mime-types';
import { AppError } from '../../platform/errors';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

const CACHING = { forever: 'public, max-age=31536000, immutable', never: 'no-cache' };

const OPEN_TO_ANY_ORIGIN = {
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

interface Asset {
  path: string;
  cache: keyof typeof CACHING;
  read(path: string): Promise<Buffer | undefined>;
}

/** Answers with a release's file, precompressed where the client takes that. */
export async function sendAsset(reply: FastifyReply, asset: Asset): Promise<FastifyReply> {
  for (const encoding of encodingsFor(reply.request.headers['accept-encoding'])) {
    const bytes = await asset.read(asset.path + SUFFIXES[encoding]);
    if (!bytes) continue;
    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    return reply
      .headers({ ...OPEN_TO_ANY_ORIGIN, 'cache-control': CACHING[asset.cache] })
      .type(contentType(extname(asset.path)) || 'application/octet-stream')
      .send(bytes);
  }
  throw new AppError('not_found');
}
