import { readFile } from 'node:fs/promises';
import { eq } from 'drizzle-orm';
import {
  checkOwnSeal,
  fingerprintOf,
  readOwnSeal,
  type Authority,
  type OwnSeal,
} from '../../evidence';
import type { Config } from '../config/load-config';
import type { Db } from '../database/database';
import { messageOf, SetupError } from '../errors';
import { derOrText } from '../trust/read-certificate-files';
import { trustedCertificates } from '../trust/tables';

async function read(file: string): Promise<Buffer> {
  return Buffer.from(derOrText(await readFile(file)));
}

async function open(settings: NonNullable<Config['seal']>, now: Date): Promise<OwnSeal> {
  try {
    const seal = readOwnSeal({
      certificate: await read(settings.certificateFile),
      key: settings.keyFile === undefined ? undefined : await read(settings.keyFile),
      password: settings.password,
    });
    checkOwnSeal(seal, now);
    return seal;
  } catch (cause) {
    throw new SetupError(`RUBRICA_SEAL_CERT cannot seal. ${messageOf(cause)}`, { cause });
  }
}

/** Its certificate is remembered, so that what it sealed still verifies after it is replaced. */
export async function loadOwnSeal(
  db: Db,
  settings: Config['seal'],
  now: Date,
): Promise<Pick<Authority, 'ownSeal' | 'ownSealCertificates'>> {
  const ownSeal = settings && (await open(settings, now));
  if (ownSeal) {
    const { certificate } = ownSeal;
    const row = { fingerprint: fingerprintOf(certificate), certificate, createdAt: now };
    await db
      .insert(trustedCertificates)
      .values({ ...row, purpose: 'seal' })
      .onConflictDoNothing();
  }
  const rows = await db
    .select()
    .from(trustedCertificates)
    .where(eq(trustedCertificates.purpose, 'seal'))
    .orderBy(trustedCertificates.createdAt);
  return { ownSeal, ownSealCertificates: rows.map(({ certificate }) => certificate) };
}
