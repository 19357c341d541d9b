import { ERRORS, type ErrorCode } from '@rubrica/shared/contracts';

interface AppErrorOptions extends ErrorOptions {
  /** Seconds until the same call may work. */
  retryAfter?: number;
}

/** A refusal that the caller is meant to read. */
export class AppError extends Error {
  override readonly name = 'AppError';
  readonly code: ErrorCode;
  readonly status: number;
  readonly retryAfter?: number;

  constructor(code: ErrorCode, message?: string, options: AppErrorOptions = {}) {
    const [status, defaultMessage] = ERRORS[code];
    super(message ?? defaultMessage, options);
    this.code = code;
    this.status = status;
    this.retryAfter = options.retryAfter;
  }
}

/** Something that the operator must mend. Commands print its message with no stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

export function hasCode(error: unknown, code: string): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && error.code === code;
}

export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}
