import { decryptKeystoreJson, encryptKeystoreJson, toUtf8Bytes } from 'ethers';
import { messageOf } from '../errors';
import type { Account } from '../wallet';

export type KeystoreJob =
  | { kind: 'open'; json: string; password: string }
  | { kind: 'seal'; account: Account; password: string };

export type KeystoreNews = { progress: number } | { result: string } | { problem: string };

type OnProgress = (fraction: number) => void;

/** Answers the private key. ethers normalises a password and geth does not, so both are tried. */
async function open(json: string, password: string, onProgress: OnProgress): Promise<string> {
  for (const form of new Set([password.normalize('NFKC'), password])) {
    const outcome = await decryptKeystoreJson(json, toUtf8Bytes(form), onProgress).catch(
      (error: unknown) => messageOf(error, ''),
    );
    if (typeof outcome !== 'string') return outcome.privateKey;
    if (outcome.includes('incorrect password')) continue;
    throw new Error(
      outcome.includes('mismatch')
        ? 'La dirección del keystore no corresponde a su clave privada'
        : 'No se pudo abrir el keystore: está dañado o le falta memoria a este dispositivo',
    );
  }
  throw new Error('La contraseña no es correcta');
}

async function seal(account: Account, password: string, onProgress: OnProgress): Promise<string> {
  try {
    return await encryptKeystoreJson(account, password, { progressCallback: onProgress });
  } catch {
    throw new Error('No se pudo cifrar el keystore en este dispositivo');
  }
}

export function doKeystoreJob(job: KeystoreJob, onProgress: OnProgress): Promise<string> {
  return job.kind === 'open'
    ? open(job.json, job.password, onProgress)
    : seal(job.account, job.password, onProgress);
}
