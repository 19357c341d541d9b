import { readFile, rm } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import type { Failure, Success } from '@rubrica/shared/contracts';
import type { FastifyInstance } from 'fastify';
import { MINUTE } from '../clock';
import type { Config } from '../config/load-config';
import { isSameSecret, newId } from '../crypto/digest';
import { dataFolder } from '../data-folder';
import { AppError, messageOf, SetupError } from '../errors';
import { requireBearer, type Guard } from '../http/guard';
import { writeDurably } from '../storage/write-durably';

// Only one process may open the data folder. While a server holds it, a command goes through that
// server, with a token that only someone who can read the folder has.

interface Access {
  url: string;
  token: string;
}

function localUrlOf({ address, family, port }: AddressInfo): string {
  if (family === 'IPv4') return `http://${address === '0.0.0.0' ? '127.0.0.1' : address}:${port}`;
  return `http://[${address === '::' ? '::1' : address}]:${port}`;
}

/** Leaves a new token in the data folder for as long as the server listens. */
export function operatorGuard(app: FastifyInstance, config: Config): Guard<null> {
  const file = dataFolder(config).operator;
  const token = newId() + newId();
  let written = Promise.resolve();

  app.server.on('listening', () => {
    const access: Access = { url: localUrlOf(app.server.address() as AddressInfo), token };
    written = writeDurably(file, Buffer.from(JSON.stringify(access))).catch((err: unknown) =>
      app.log.error({ err }, 'commands cannot reach this server'),
    );
  });
  app.addHook('onClose', async () => {
    await written;
    await rm(file, { force: true });
  });

  return {
    security: [{ operator: [] }],
    identify: (request) =>
      Promise.resolve().then(() => {
        if (!isSameSecret(requireBearer(request), token)) throw new AppError('token_invalid');
        return null;
      }),
  };
}

/** Calls the server that holds the data folder. */
export async function callAsOperator<Payload>(
  config: Config,
  request: { method: 'GET' | 'POST' | 'DELETE'; path: string; body?: object },
): Promise<Payload> {
  let answer: Success<Payload> | Failure;
  try {
    const { url, token } = JSON.parse(
      await readFile(dataFolder(config).operator, 'utf8'),
    ) as Access;
    const response = await fetch(url + request.path, {
      method: request.method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: request.body && JSON.stringify(request.body),
      signal: AbortSignal.timeout(MINUTE),
    });
    answer = (await response.json()) as typeof answer;
  } catch (cause) {
    const problem = `Another process holds ${config.dataDir} and does not answer`;
    throw new SetupError(`${problem} (${messageOf(cause)}). If it is starting, try again.`, {
      cause,
    });
  }
  if (!answer.status) throw new SetupError(`The server refused: ${answer.payload}`);
  return answer.payload;
}
