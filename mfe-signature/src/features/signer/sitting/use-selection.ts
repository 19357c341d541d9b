import type { PendingDocument } from '@rubrica/shared/contracts';
import { useSeen, type SeenDocuments } from '../flow/use-seen';
import { useStored } from '../flow/use-stored';
import { canJoinBatch } from './pending';

export interface Selection extends SeenDocuments {
  isSelecting: boolean;
  selectable: PendingDocument[];
  selected: PendingDocument[];
  /** Null leaves the selecting. */
  select: (ids: string[] | null) => void;
}

/** Which documents were chosen and which were read. Both outlive a reload. */
export function useSelection(invite: string, documents: PendingDocument[]): Selection {
  const [ids, select] = useStored<string[]>('sessionStorage', invite, 'selected');
  const { seenOf, note } = useSeen(invite);
  const chosen = new Set(ids);
  const selectable = documents.filter(
    (each) => canJoinBatch(each) && seenOf(each.id) !== 'changed',
  );

  return {
    isSelecting: ids !== null,
    selectable,
    selected: selectable.filter(({ id }) => chosen.has(id)),
    select,
    seenOf,
    note,
  };
}
