import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database';
import type { Jobs } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { loadDocument, type Loaded, type Scope } from './load-document';
import { documents, signers, type DocumentRow, type SignerRow } from './tables';

/** A transaction that holds one document's lock. Its rows follow the updates made through it. */
export interface Change extends Loaded {
  tx: Db;
  jobs: Jobs;
  scope: Scope;
  now: Date;
}

export async function beginChange(platform: Platform, tx: Db, scope: Scope): Promise<Change> {
  const { companyId, documentId } = scope;
  const loaded = await loadDocument(tx, scope, { lock: true });
  return {
    ...loaded,
    tx,
    jobs: platform.jobs,
    scope: { companyId, documentId },
    now: platform.clock(),
  };
}

/** `work` must be quick and use only `change.tx`: the embedded database has one connection. */
export function changeDocument<Result>(
  platform: Platform,
  scope: Scope,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return platform.db.transaction(async (tx) => work(await beginChange(platform, tx, scope)));
}

export async function updateDocument(change: Change, values: Partial<DocumentRow>): Promise<void> {
  await change.tx.update(documents).set(values).where(eq(documents.id, change.document.id));
  change.document = { ...change.document, ...values };
}

export async function updateSigner(
  change: Change,
  signerId: string,
  values: Partial<SignerRow>,
): Promise<void> {
  await change.tx
    .update(signers)
    .set(values)
    .where(and(eq(signers.id, signerId), eq(signers.documentId, change.document.id)));
  change.signers = change.signers.map((row) => (row.id === signerId ? { ...row, ...values } : row));
}
