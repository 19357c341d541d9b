import axios, { isAxiosError, isCancel } from 'axios';
import { clientError, type ApiError } from './api-error';
import type { Answer } from './envelope';

export interface RequestOptions {
  /** Values that are undefined are left out. */
  params?: Record<string, string | number | boolean | undefined>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** There is no limit by default, since an upload on a slow line takes minutes. */
  timeoutMs?: number;
  /** Both are called with a fraction from 0 to 1. */
  onUploadProgress?: (fraction: number) => void;
  onDownloadProgress?: (fraction: number) => void;
  /** Sends this bearer instead of the client's own, or none when null. It is never renewed. */
  token?: string | null;
  /** Lets the refresh cookie travel when the API is on another origin. */
  withCookies?: boolean;
}

export interface Request extends RequestOptions {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  url: string;
  body?: unknown;
  responseType: 'json' | 'blob';
}

function transportError(error: unknown): ApiError {
  if (isCancel(error)) return clientError('aborted');
  if (!isAxiosError(error)) return clientError('unknown');
  return clientError(error.code === 'ETIMEDOUT' ? 'timeout' : 'network');
}

/** One HTTP exchange. It throws only when no answer comes. */
export async function send(request: Request): Promise<Answer> {
  const { token, body, onUploadProgress, onDownloadProgress } = request;
  try {
    const response = await axios.request<unknown>({
      method: request.method,
      url: request.url,
      params: request.params,
      data: body,
      headers: {
        // Without this, axios labels an empty POST as a form, which the server refuses.
        ...(body === undefined && { 'Content-Type': false }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...request.headers,
      },
      responseType: request.responseType,
      signal: request.signal,
      timeout: request.timeoutMs,
      withCredentials: request.withCookies,
      transitional: { clarifyTimeoutError: true },
      validateStatus: null,
      onUploadProgress: onUploadProgress && (({ progress }) => onUploadProgress(progress ?? 0)),
      onDownloadProgress:
        onDownloadProgress && (({ progress }) => onDownloadProgress(progress ?? 0)),
    });
    const header = (name: string): string | undefined =>
      response.headers[name.toLowerCase()] as string | undefined;
    return { status: response.status, body: response.data, header };
  } catch (error) {
    throw transportError(error);
  }
}
