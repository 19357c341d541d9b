import type { Reading } from './draft';
import { useStored } from './use-stored';

/** `changed`: it changed after it was read or confirmed, and cannot be chosen until it is read. */
export type Seen = Reading | 'changed';

export interface SeenDocuments {
  seenOf: (id: string) => Seen | undefined;
  note: (id: string, seen: Seen) => void;
}

/** Which files this tab has had on screen, for the evidence of those signed among others. */
export function useSeen(invite: string): SeenDocuments {
  const [seen, setSeen] = useStored<Record<string, Seen>>('sessionStorage', invite, 'seen');
  return {
    seenOf: (id) => seen?.[id],
    note: (id, latest) => setSeen((last) => ({ ...last, [id]: latest })),
  };
}
