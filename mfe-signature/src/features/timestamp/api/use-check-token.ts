import { ApiError, contractsApi, toFormData } from '@rubrica/shared/api';
import { normalizeHex, normalizeLine, type TokenCheck } from '@rubrica/shared/contracts';
import { hashFile } from '../../../lib/hashing/hash-file';
import { useHashingTask, type HashingTask } from '../../../lib/hashing/use-hashing-task';
import { checkTokenFile } from '../../../lib/token-file';
import { ALGORITHM_NAMES } from './describe-token';

export interface TokenQuestion {
  token: File;
  /** The file, or its hash as it was typed. */
  original: File | string;
}

export interface CheckedToken {
  check: TokenCheck;
  /** Of the original, by the token's algorithm. */
  hash: string;
}

/** The token is fine, and the fault is in the original or its hash. */
export class OriginalError extends ApiError {}

const NO_FILE = '0'.repeat(64);

function ask(tsrFile: File, hash: string, signal: AbortSignal): Promise<TokenCheck> {
  const form = toFormData({ tsrFile, hash });
  return contractsApi.post<TokenCheck>('timestamp/verify/nom151', form, { token: null, signal });
}

function readHash(typed: string, { hash, hashAlgorithm }: TokenCheck): string {
  const given = normalizeHex(normalizeLine(typed));
  if (/^[0-9a-f]+$/.test(given) && given.length === hash.length) return given;
  throw new OriginalError(
    'invalid_input',
    `Este sello necesita el ${ALGORITHM_NAMES[hashAlgorithm]} del original: ${hash.length} caracteres hexadecimales`,
  );
}

/** Asks twice: first to learn which hash the token holds, so that the original is read once. */
export function useCheckToken(): HashingTask<TokenQuestion, CheckedToken> {
  return useHashingTask(async ({ token, original }: TokenQuestion, controls) => {
    if (typeof original === 'string') controls.onProgress(1);
    await checkTokenFile(token);
    const alone = await ask(token, NO_FILE, controls.signal);
    const hash =
      typeof original === 'string'
        ? readHash(original, alone)
        : await hashFile(original, { ...controls, algorithm: alone.hashAlgorithm }).catch(
            ({ code, message }: ApiError) => Promise.reject(new OriginalError(code, message)),
          );
    return { check: await ask(token, hash, controls.signal), hash };
  });
}
