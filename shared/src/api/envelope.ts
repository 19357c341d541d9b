import type { Failure, Success } from '../contracts';
import { ApiError, clientError } from './api-error';

export interface Answer {
  status: number;
  body: unknown;
  header: (name: string) => string | undefined;
}

const COMPANY_PROMPT = 'Crea tu empresa para continuar';

function isRecord(body: unknown): body is Record<string, unknown> {
  return typeof body === 'object' && body !== null;
}

function isSuccess(body: unknown): body is Success<unknown> {
  return isRecord(body) && body.status === true;
}

function isFailure(body: unknown): body is Failure {
  return isRecord(body) && body.status === false && typeof body.payload === 'string';
}

export function errorOf({ status, body, header }: Answer): ApiError {
  if (!isFailure(body)) return clientError('invalid_response', status);
  const message = body.code === 'company_missing' ? COMPANY_PROMPT : body.payload;
  return new ApiError(body.code ?? 'unknown', message, {
    status,
    reference: body.reference,
    retryAfterSeconds: Number(header('retry-after')) || undefined,
  });
}

export function unwrap(answer: Answer): unknown {
  if (answer.status >= 300 || !isSuccess(answer.body)) throw errorOf(answer);
  return answer.body.payload;
}

/** A file route that answers JSON, or a proxy's page, has failed whatever its status says. */
export async function unwrapFile(answer: Answer): Promise<Blob> {
  const blob = answer.body as Blob;
  const isMessage = /json|html/.test(answer.header('content-type') ?? '');
  if (answer.status < 300 && !isMessage) return blob;
  throw errorOf({ ...answer, body: await readJson(blob) });
}

async function readJson(blob: Blob): Promise<unknown> {
  try {
    return JSON.parse(await blob.text());
  } catch {
    return null;
  }
}
