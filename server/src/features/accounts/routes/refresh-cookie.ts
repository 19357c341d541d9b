import type { CookieSerializeOptions } from '@fastify/cookie';
import type { TokenAnswer } from '@rubrica/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../../platform/clock';
import type { Config } from '../../../platform/config/load-config';
import { SESSION_LIFE, type Credentials } from '../sessions/credentials';

const NAME = 'rubrica_refresh';

export interface RefreshCookie {
  read(request: FastifyRequest): string | undefined;
  /** Sets the cookie, and gives what goes in the body. */
  answer(reply: FastifyReply, credentials: Credentials): TokenAnswer;
  clear(reply: FastifyReply): void;
}

export function refreshCookie(config: Config): RefreshCookie {
  const options: CookieSerializeOptions = {
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
    path: new URL(`${config.apis.identity}/user`, config.publicUrl).pathname,
  };
  return {
    read: (request) => request.cookies[NAME],
    answer(reply, { token, refresh }) {
      reply.setCookie(NAME, refresh, { ...options, maxAge: SESSION_LIFE / SECOND });
      return { token };
    },
    clear: (reply) => void reply.clearCookie(NAME, options),
  };
}
