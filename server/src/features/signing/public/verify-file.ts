import type { EvidenceVerification, Verification } from '@rubrica/shared/contracts';
import { eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform';
import { evidenceIssues } from '../evidence/tables';
import { revisions } from '../tables';
import { isSignedRevision } from './look-up';

// The verdict comes from the file alone. The database only adds whether we produced it.

async function isKnown({ db }: Platform, sha256: string): Promise<boolean> {
  if ((await db.$count(revisions, isSignedRevision(sha256))) > 0) return true;
  return (await db.$count(evidenceIssues, eq(evidenceIssues.sheetSha256, sha256))) > 0;
}

export async function verifyDocument(platform: Platform, pdf: Buffer): Promise<Verification> {
  const input = { pdf, anchors: await platform.trust.anchors(), now: platform.clock() };
  const verification = await platform.workers.run('verifyPdf', input, 'public');
  return { ...verification, known: await isKnown(platform, verification.sha256) };
}

export async function verifyZip(platform: Platform, zip: Buffer): Promise<EvidenceVerification> {
  const input = { zip, anchors: await platform.trust.anchors(), now: platform.clock() };
  const verification = await platform.workers.run(
    'verifyEvidence',
    {
      ...input,
      policy: platform.config.nom151Policy,
    },
    'public',
  );
  return { ...verification, known: await isKnown(platform, verification.sha256) };
}
