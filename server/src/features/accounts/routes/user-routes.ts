import {
  forgotPasswordSchema,
  loginSchema,
  registerSchema,
  resetPasswordSchema,
  tokenSchema,
  userSchema,
} from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { MINUTE } from '../../../platform/clock';
import { api } from '../../../platform/http/api';
import { anyone, bearerOf } from '../../../platform/http/guard';
import { throttleFailures } from '../../../platform/http/throttle-failures';
import type { Platform } from '../../../platform/platform';
import { userGuard } from '../guards';
import { endSession } from '../sessions/end-session';
import { refreshSession } from '../sessions/refresh-session';
import { startSession } from '../sessions/start-session';
import { checkCredentials } from '../users/check-credentials';
import { findUserToReset, requestPasswordReset, resetPassword } from '../users/recover-password';
import { registerUser } from '../users/register-user';
import { refreshCookie } from './refresh-cookie';

const PER_MINUTE = 60;

export function addUserRoutes(app: FastifyInstance, platform: Platform): void {
  const route = api(app, 'identity');
  const cookie = refreshCookie(platform.config);
  const throttled = throttleFailures(platform, { max: 10, within: 10 * MINUTE });

  route({
    method: 'POST',
    url: '/user/create',
    summary: 'Register, and log in',
    guard: anyone,
    perMinute: PER_MINUTE,
    body: registerSchema,
    answer: tokenSchema,
    async handle({ body, client, reply }) {
      const userId = await registerUser(platform, body);
      return cookie.answer(reply, await startSession(platform, userId, client));
    },
  });

  route({
    method: 'POST',
    url: '/user/login',
    summary: 'Log in',
    guard: anyone,
    perMinute: PER_MINUTE,
    body: loginSchema,
    answer: tokenSchema,
    async handle({ body, client, reply }) {
      const userId = await throttled(body.email, () => checkCredentials(platform, body));
      return cookie.answer(reply, await startSession(platform, userId, client));
    },
  });

  route({
    method: 'POST',
    url: '/user/refresh',
    summary: 'Exchange the refresh cookie for a new token and a new cookie',
    guard: anyone,
    answer: tokenSchema,
    handle: async ({ request, reply }) =>
      cookie.answer(reply, await refreshSession(platform, cookie.read(request))),
  });

  route({
    method: 'POST',
    url: '/user/logout',
    summary: 'End the session that the cookie or the bearer names',
    guard: anyone,
    answer: z.string(),
    async handle({ request, reply }) {
      await endSession(platform, { token: bearerOf(request), refresh: cookie.read(request) });
      cookie.clear(reply);
      return 'Sesión cerrada';
    },
  });

  route({
    method: 'GET',
    url: '/user/me',
    summary: 'Read the logged-in user',
    guard: userGuard(platform),
    answer: userSchema,
    handle: ({ caller: { user, membership } }) =>
      Promise.resolve({
        id: user.id,
        email: user.email,
        name: user.name,
        last_name: user.lastName,
        hasCompany: membership !== null,
      }),
  });

  route({
    method: 'POST',
    url: '/user/password/forgot',
    summary: 'Mail a link to reset the password',
    guard: anyone,
    perMinute: PER_MINUTE,
    body: forgotPasswordSchema,
    answer: z.string(),
    async handle({ body }) {
      await requestPasswordReset(platform, body.email);
      return 'Si ese correo tiene una cuenta, recibirá un enlace';
    },
  });

  route({
    method: 'POST',
    url: '/user/password/validate',
    summary: 'Check a reset token without using it',
    guard: anyone,
    perMinute: PER_MINUTE,
    body: tokenSchema,
    answer: z.object({ email: z.string() }),
    handle: async ({ body }) => ({ email: (await findUserToReset(platform, body.token)).email }),
  });

  route({
    method: 'POST',
    url: '/user/password/reset',
    summary: 'Set a new password, end every other session, and log in',
    guard: anyone,
    perMinute: PER_MINUTE,
    body: resetPasswordSchema,
    answer: tokenSchema,
    async handle({ body, client, reply }) {
      const userId = await resetPassword(platform, body);
      return cookie.answer(reply, await startSession(platform, userId, client));
    },
  });
}
