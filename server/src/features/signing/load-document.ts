import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../platform/database/database';
import { AppError } from '../../platform/errors';
import { documents, signers, type DocumentRow, type SignerRow } from './tables';

/** A document is only ever reached through its company. */
export interface Scope {
  companyId: string;
  documentId: string;
  /** Set when acting through a signer's link, which a correction may end at any moment. */
  linkKey?: string;
}

export interface SignerScope extends Scope {
  signerId: string;
}

export interface Loaded {
  document: DocumentRow;
  /** By index. */
  signers: SignerRow[];
}

/** With `lock`, nobody else can change the document until the transaction `db` ends. */
export async function loadDocument(db: Db, scope: Scope, { lock = false } = {}): Promise<Loaded> {
  const query = db
    .select()
    .from(documents)
    .where(and(eq(documents.id, scope.documentId), eq(documents.companyId, scope.companyId)));
  const [document] = await (lock ? query.for('update') : query);
  if (!document) throw new AppError('document_not_found');

  const people = await db
    .select()
    .from(signers)
    .where(eq(signers.documentId, document.id))
    .orderBy(signers.index);
  if (scope.linkKey !== undefined && !people.some(({ linkKey }) => linkKey === scope.linkKey)) {
    throw new AppError('invite_invalid');
  }
  return { document, signers: people };
}

/** For a list: each of these documents with its signers. */
export async function withSigners(db: Db, rows: DocumentRow[]): Promise<Loaded[]> {
  const ids = rows.map(({ id }) => id);
  const people = await db
    .select()
    .from(signers)
    .where(inArray(signers.documentId, ids))
    .orderBy(signers.index);
  return rows.map((document) => ({
    document,
    signers: people.filter(({ documentId }) => documentId === document.id),
  }));
}

export type AssignedSigner = SignerRow & { address: string };

export function isAssigned(signer: SignerRow): signer is AssignedSigner {
  return signer.address !== null;
}

export function signerOf(loaded: Loaded, signerId: string): AssignedSigner {
  const signer = loaded.signers.find(({ id }) => id === signerId);
  if (!signer || !isAssigned(signer)) throw new AppError('signer_not_found');
  return signer;
}
