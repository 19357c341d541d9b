import { ApiError, clientError } from '@rubrica/shared/api';
import { SignerProblem } from '../api/problems';
import type { Answer, Call, Vault } from './protocol';

export interface RunningVault extends Vault {
  isClosed: () => boolean;
  /** Ends the worker, and the key with it. */
  close: () => void;
}

/** As long as any other part of this page may take to arrive. */
const LOAD_LIMIT_MS = 60_000;

const NOT_LOADED =
  'No pudimos cargar el lector de e.firma. Revisa tu conexión y elige tus archivos de nuevo';

export function startVault(): RunningVault {
  const worker = new Worker(
    /* webpackChunkName: "fiel-worker" */ new URL('./worker/main.ts', import.meta.url),
  );
  const waiting = new Map<number, (answer: Answer | null) => void>();
  let lastId = 0;
  let isClosed = false;
  let loadLimit: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    isClosed = true;
    clearTimeout(loadLimit);
    worker.terminate();
    for (const settle of waiting.values()) settle(null);
    waiting.clear();
  }

  worker.onerror = close;
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    clearTimeout(loadLimit);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };

  function send(name: keyof Vault, input: unknown): Promise<Answer | null> {
    return new Promise((resolve) => {
      if (isClosed) return resolve(null);
      const call: Call = { id: ++lastId, name, input };
      loadLimit ??= setTimeout(close, LOAD_LIMIT_MS);
      waiting.set(call.id, resolve);
      worker.postMessage(call);
    });
  }

  function remote<Output>(name: keyof Vault): (input: unknown) => Promise<Output> {
    return async (input) => {
      const answer = await send(name, input);
      if (!answer) throw new SignerProblem(NOT_LOADED);
      if ('output' in answer) return answer.output as Output;
      const { refusal } = answer;
      throw refusal ? new ApiError(refusal.code, refusal.text) : clientError('unknown');
    };
  }

  return {
    identify: remote('identify'),
    takeCertificate: remote('takeCertificate'),
    takeKey: remote('takeKey'),
    unlock: remote('unlock'),
    sign: remote('sign'),
    isClosed: () => isClosed,
    close,
  };
}
