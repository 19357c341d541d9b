import { eq } from 'drizzle-orm';
import { IDENTITY_FOLDER } from '../../../evidence';
import type { Platform } from '../../../platform/platform';
import { reportFiles, type ReportFile } from '../../kyc';
import type { Scope } from '../load-document';
import { signatures } from '../tables';

export type IdentityFile = ReportFile & { reportId: string };

/** The reports behind a document's signatures, named as members of its ZIP. */
export async function identityFiles(platform: Platform, scope: Scope): Promise<IdentityFile[]> {
  const signed = await platform.db
    .select({ identity: signatures.identity })
    .from(signatures)
    .where(eq(signatures.documentId, scope.documentId))
    .orderBy(signatures.revision);
  const files: IdentityFile[] = [];
  for (const reportId of new Set(signed.flatMap(({ identity }) => identity?.reportId ?? []))) {
    for (const file of await reportFiles(platform, { companyId: scope.companyId, reportId })) {
      files.push({ ...file, reportId, name: `${IDENTITY_FOLDER}${reportId}/${file.name}` });
    }
  }
  return files;
}

export async function readIdentityFiles(
  { storage }: Platform,
  files: IdentityFile[],
): Promise<Map<string, Uint8Array>> {
  const members = new Map<string, Uint8Array>();
  for (const { name, file } of files) members.set(name, await storage.get(file));
  return members;
}
