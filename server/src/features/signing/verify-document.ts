import type { Verification } from '@rubrica/shared/contracts';
import { and, eq, ne } from 'drizzle-orm';
import { anchorsFromPem } from '../../evidence';
import type { Platform } from '../../platform/platform';
import { revisions } from './tables';

/** The verdict comes from the file alone. The database only adds whether we produced it. */
export async function verifyDocument(platform: Platform, pdf: Buffer): Promise<Verification> {
  const anchors = anchorsFromPem(platform.authority.root.certificate);
  const verification = await platform.workers.run('verifyPdf', {
    pdf,
    anchors,
    now: platform.clock(),
  });

  // Only signed revisions, so that nobody can learn whether some file was sent here.
  const isSignedRevision = and(
    eq(revisions.sha256, verification.sha256),
    ne(revisions.kind, 'prepared'),
  );
  return { ...verification, known: (await platform.db.$count(revisions, isSignedRevision)) > 0 };
}
