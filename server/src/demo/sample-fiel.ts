import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { createTestAuthority, issueTestFiel, type FielFiles } from '../evidence';
import { DAY, later } from '../platform/clock';
import type { Platform } from '../platform/platform';
import { writeDurably } from '../platform/storage/write-durably';
import { trustDesk } from '../platform/trust/trust-desk';
import { FIEL } from './samples';

export function fielPaths(dataDir: string): Record<keyof FielFiles | 'authority', string> {
  const folder = path.join(dataDir, 'fiel');
  return {
    authority: path.join(folder, 'autoridad.pem'),
    cer: path.join(folder, 'prueba.cer'),
    key: path.join(folder, 'prueba.key'),
  };
}

async function makeFiel(platform: Platform): Promise<void> {
  const paths = fielPaths(platform.config.dataDir);
  const now = platform.clock();
  const validity = { notBefore: later(now, -DAY), notAfter: later(now, 4 * 365 * DAY) };
  // Its key is dropped, so this authority can never issue another.
  const authority = await createTestAuthority({
    name: 'AC de demostración (no es el SAT)',
    ...validity,
  });
  const { cer, key } = await issueTestFiel({ ...FIEL, ...validity, authority });

  const certificates = [authority.certificate];
  await trustDesk(platform).install({ certificates, purpose: 'fiel', force: true });
  await writeDurably(paths.authority, Buffer.from(authority.certificate));
  await writeDurably(paths.cer, cer);
  await writeDurably(paths.key, key);
}

/** A FIEL that only this demo trusts. It is made once, in the data folder. */
export async function sampleFiel(platform: Platform): Promise<FielFiles> {
  const { cer, key } = fielPaths(platform.config.dataDir);
  if (!existsSync(key)) await makeFiel(platform);
  return { cer: await readFile(cer), key: await readFile(key) };
}
