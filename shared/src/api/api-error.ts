import type { ErrorCode } from '../contracts';

/** Failures that arise in the browser, with what a person reads. The server's are in contracts. */
export const CLIENT_ERRORS = {
  network: 'No pudimos conectar. Revisa tu conexión y vuelve a intentar',
  timeout: 'El servidor tardó demasiado en responder. Vuelve a intentar',
  aborted: 'La solicitud se canceló',
  invalid_response: 'El servidor envió una respuesta inesperada. Vuelve a intentar',
  token_not_set: 'Inicia sesión para continuar',
  keys_not_generated: 'Tu empresa todavía no tiene llaves',
  unknown: 'Ocurrió un error inesperado. Vuelve a intentar',
} as const;

export type ClientErrorCode = keyof typeof CLIENT_ERRORS;

/** What a developer reads, as the error's `cause`. */
const CLIENT_CAUSES: Record<ClientErrorCode, string> = {
  network: 'Network error',
  timeout: 'Timeout',
  aborted: 'Aborted',
  invalid_response: 'Invalid response',
  token_not_set: 'Token not set',
  keys_not_generated: 'company keys not generated',
  unknown: 'Unknown error',
};

export type ApiErrorCode = ErrorCode | ClientErrorCode;

interface ApiErrorDetails {
  cause?: string;
  status?: number;
  reference?: string;
  retryAfterSeconds?: number;
}

/** It never holds the request, whose headers and body may carry a token or a password. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ApiErrorCode;
  /** The HTTP status, or 0 when no answer came. */
  readonly status: number;
  readonly reference?: string;
  readonly retryAfterSeconds?: number;

  constructor(code: ApiErrorCode, message: string, details: ApiErrorDetails = {}) {
    super(message, details.cause ? { cause: details.cause } : undefined);
    this.code = code;
    this.status = details.status ?? 0;
    this.reference = details.reference;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

export function clientError(code: ClientErrorCode, status?: number): ApiError {
  return new ApiError(code, CLIENT_ERRORS[code], { status, cause: CLIENT_CAUSES[code] });
}

/** With codes, also checks that the error has one of them. */
export function isApiError(error: unknown, ...codes: ApiErrorCode[]): error is ApiError {
  return error instanceof ApiError && (codes.length === 0 || codes.includes(error.code));
}

/** Whether sending the same request again may succeed. */
export function isTransient(error: unknown): boolean {
  return isApiError(error, 'network', 'timeout') || (isApiError(error) && error.status >= 500);
}

/** A Spanish sentence for anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (!isApiError(error)) return CLIENT_ERRORS.unknown;
  return error.reference ? `${error.message} (referencia ${error.reference})` : error.message;
}
