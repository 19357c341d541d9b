import type { KeystoreJob, KeystoreNews } from './keystore';

declare const EMBED_WORKER_FILE: string;
declare const __webpack_public_path__: string;

const NO_WORKER = 'No se pudo iniciar el cifrado. Revisa tu conexión e intenta de nuevo.';

/** A worker must be of the page's origin, so on a partner's page a blob imports ours. */
function workerUrl(): string {
  const { href, origin } = new URL(EMBED_WORKER_FILE, __webpack_public_path__);
  if (origin === location.origin) return href;
  const source = `importScripts(${JSON.stringify(href)})`;
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}

/** Each job has a worker of its own, which takes the password and scrypt's memory with it. */
export async function runKeystoreJob(
  job: KeystoreJob,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
): Promise<string> {
  if (signal.aborted) throw new Error('Cancelado');
  const url = workerUrl();
  let worker: Worker | undefined;
  try {
    return await new Promise<string>((resolve, reject) => {
      try {
        worker = new Worker(url);
      } catch {
        return reject(new Error(NO_WORKER));
      }
      signal.addEventListener('abort', () => reject(new Error('Cancelado')));
      worker.onerror = () => reject(new Error(NO_WORKER));
      worker.onmessage = ({ data }: MessageEvent<KeystoreNews>) => {
        if ('progress' in data) onPercent(data.progress);
        else if ('result' in data) resolve(data.result);
        else reject(new Error(data.problem));
      };
      worker.postMessage(job);
    });
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}
