import { AppError, hasCode, messageOf } from './errors';

/** The server that holds the files did not do as it was asked. */
export class FilesOutage extends Error {
  override readonly name = 'FilesOutage';
}

/** The embedded database has stopped, and has not started again yet. */
export class DatabaseOutage extends Error {
  override readonly name = 'DatabaseOutage';
}

/** The system's two, and PostgreSQL's `disk_full`. */
const DISK_FULL = ['ENOSPC', 'EDQUOT', '53100'];

const NO_CONNECTION = [
  ...['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'],
  ...['ENOTFOUND', 'EAI_AGAIN'],
  // Shutting down, crashed, starting, out of connections, and read-only after a failover.
  ...['57P01', '57P02', '57P03', '53300', '25006'],
];

/** node-postgres gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client .* is not queryable)/;

function causesOf(error: unknown): unknown[] {
  if (typeof error !== 'object' || error === null) return [];
  return [error, ...causesOf((error as Error).cause)];
}

function isDiskFull(error: unknown): boolean {
  return causesOf(error).some((cause) => DISK_FULL.some((code) => hasCode(cause, code)));
}

function isLostConnection(cause: unknown): boolean {
  return (
    cause instanceof DatabaseOutage ||
    NO_CONNECTION.some((code) => hasCode(cause, code)) ||
    LOST_CONNECTION.test(messageOf(cause))
  );
}

/** What to tell a caller about a failure that is neither theirs nor a fault in our code. */
export function outageOf(error: unknown): AppError | undefined {
  if (isDiskFull(error)) return new AppError('storage_full', undefined, { retryAfter: 60 });
  const causes = causesOf(error);
  const missing = (what: string): AppError =>
    new AppError('unavailable', `${what} no responde por ahora. Vuelve a intentar en un momento`, {
      retryAfter: 5,
    });
  if (causes.some((cause) => cause instanceof FilesOutage))
    return missing('El almacén de archivos');
  // Mail, texts and other services are reached from jobs, or name their own failures.
  return causes.some(isLostConnection) ? missing('La base de datos') : undefined;
}
