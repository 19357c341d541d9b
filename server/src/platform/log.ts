import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type DestinationStream, type Logger } from 'pino';
import { messageOf } from './errors';

export type Log = Logger;

interface LoggedError {
  type?: string;
  code?: string;
  message: string;
  frames?: string[];
  cause?: LoggedError;
}

const SECRET_KEYS = ['password', 'token', 'secret', 'authorization', 'cookie'];

/** Copies only what is safe: errors carry query parameters and request bodies in other fields. */
function describeError(error: unknown): LoggedError {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, stack, cause, code } = error as NodeJS.ErrnoException;
  const message = messageOf(error);
  const afterMessage = stack?.slice(stack.indexOf(message) + message.length);
  return {
    type: name,
    code,
    message: error instanceof DrizzleQueryError ? `Failed query: ${error.query}` : message,
    frames: afterMessage?.match(/(?<=\n\s+at ).+/g) ?? undefined,
    cause: cause === undefined ? undefined : describeError(cause),
  };
}

/** Always pass a message with `err`: otherwise pino logs the error's own, unfiltered. */
export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      redact: SECRET_KEYS.flatMap((key) => [key, `*.${key}`]),
    },
    destination,
  );
}
