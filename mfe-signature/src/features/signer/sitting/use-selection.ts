import type { PendingDocument } from '@rubrica/shared/contracts';
import type { Reading } from '../flow/draft';
import { useStored } from '../flow/use-stored';
import { whyAlone } from './pending';

/** `changed`: it changed after it was read or confirmed, and cannot be chosen until it is read. */
type Seen = Reading | 'changed';

export interface Selection {
  isSelecting: boolean;
  selectable: PendingDocument[];
  selected: PendingDocument[];
  /** Null leaves the selecting. */
  select: (ids: string[] | null) => void;
  seenOf: (id: string) => Seen | undefined;
  note: (id: string, seen: Seen) => void;
}

/** Which documents were chosen and which were read. Both outlive a reload. */
export function useSelection(invite: string, documents: PendingDocument[]): Selection {
  const [ids, select] = useStored<string[]>('sessionStorage', invite, 'selected');
  const [seen, setSeen] = useStored<Record<string, Seen>>('sessionStorage', invite, 'seen');
  const chosen = new Set(ids);
  const selectable = documents.filter((each) => !whyAlone(each) && seen?.[each.id] !== 'changed');

  return {
    isSelecting: ids !== null,
    selectable,
    selected: selectable.filter(({ id }) => chosen.has(id)),
    select,
    seenOf: (id) => seen?.[id],
    note: (id, latest) => setSeen((last) => ({ ...last, [id]: latest })),
  };
}
