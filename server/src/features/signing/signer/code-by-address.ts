import { and, eq } from 'drizzle-orm';
import { AppError } from '../../../platform/errors';
import type { Client } from '../../../platform/http/client';
import type { Platform } from '../../../platform/platform';
import { isAssigned, type AssignedSigner } from '../load-document';
import { signers } from '../tables';
import { requestCode } from './request-code';
import { verifyCode } from './verify-code';

// These calls need no token, so their answers never tell who signs a document.

interface Address {
  documentId: string;
  email: string;
}

async function findSigner({ db }: Platform, address: Address): Promise<AssignedSigner | undefined> {
  const rows = await db
    .select()
    .from(signers)
    .where(and(eq(signers.documentId, address.documentId), eq(signers.address, address.email)));
  return rows.find(isAssigned);
}

export async function requestCodeByAddress(
  platform: Platform,
  address: Address,
  client: Client,
): Promise<void> {
  const signer = await findSigner(platform, address);
  if (!signer) return;
  await requestCode(platform, signer, client).catch((error: unknown) => {
    if (!(error instanceof AppError)) throw error;
  });
}

export async function verifyCodeByAddress(
  platform: Platform,
  { code, ...address }: Address & { code: string },
  client: Client,
): Promise<string> {
  const signer = await findSigner(platform, address);
  if (!signer) throw new AppError('code_invalid');
  return verifyCode(platform, signer, code, client).catch((error: unknown) => {
    throw error instanceof AppError ? new AppError('code_invalid') : error;
  });
}
