import pLimit, { type LimitFunction } from 'p-limit';
import { StaleRevision } from './append-revision';

const MAX_TRIES = 100;

const lines = new Map<string, { limit: LimitFunction; waiting: number }>();

async function untilFresh<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StaleRevision) || tries === MAX_TRIES) throw error;
    }
  }
}

/**
 * Runs work that appends to a document, after all such work that is ahead of it in this process.
 * The line only saves effort: what keeps revisions in order is the check at their commit.
 */
export async function inTurn<Result>(
  documentId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const line = lines.get(documentId) ?? { limit: pLimit(1), waiting: 0 };
  lines.set(documentId, line);
  line.waiting += 1;
  try {
    return await line.limit(() => untilFresh(work));
  } finally {
    line.waiting -= 1;
    if (line.waiting === 0) lines.delete(documentId);
  }
}
