import http from 'node:http';
import https from 'node:https';
import type { WebhookAttempt } from '@rubrica/shared/contracts';
import { useAgent as filteringAgentFor } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';
import { SECOND } from '../../platform/clock';
import { messageOf } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import type { Endpoint } from './endpoint';
import type { DeliveryRow } from './tables';

const TIME_LIMIT = 10 * SECOND;

/** Answers the status. It follows no redirect, and reads nothing of the receiver's body. */
function post(url: URL, options: http.RequestOptions, body: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    });
    request.on('error', reject).end(body);
  });
}

function problemOfStatus(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  if (status >= 300 && status < 400)
    return `Respondió una redirección (${status}), y no las seguimos`;
  return `Respondió HTTP ${status}`;
}

function problemOfError(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (messageOf(error).includes('is not allowed')) return 'La dirección es de una red privada';
  if (code === 'ABORT_ERR') return `No respondió en ${TIME_LIMIT / SECOND} segundos`;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'No encontramos ese dominio';
  if (code === 'ECONNREFUSED') return 'El servidor rechazó la conexión';
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code)) return `Falló la conexión segura (${code})`;
  return 'No pudimos completar la conexión';
}

/** One try, signed to Standard Webhooks. It never throws: a failure is in what it answers. */
export async function postEvent(
  { config, clock }: Platform,
  { url, secrets }: Endpoint & { url: string },
  { id, body }: Pick<DeliveryRow, 'id' | 'body'>,
): Promise<WebhookAttempt> {
  const now = clock();
  const started = performance.now();
  const options = {
    method: 'POST',
    agent: config.webhookAllowsPrivate ? false : filteringAgentFor(new URL(url).href),
    signal: AbortSignal.timeout(TIME_LIMIT),
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Rubrica-Webhooks',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
      'webhook-signature': secrets.map((key) => new Webhook(key).sign(id, now, body)).join(' '),
    },
  };

  const outcome = await post(new URL(url), options, body).then(
    (status) => ({ status, problem: problemOfStatus(status) }),
    (error: unknown) => ({ status: null, problem: problemOfError(error) }),
  );
  const milliseconds = Math.round(performance.now() - started);
  return { time: now.toISOString(), ...outcome, milliseconds };
}
