import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { useSession } from '@rubrica/shared/session';
import { EMPTY_DRAFT, type Draft } from './draft';

let interrupted: { userId: string; draft: Draft } | undefined;

/** The document being prepared. If the session ends under it, it waits for the same user's login. */
export function useDraft(): [Draft, Dispatch<SetStateAction<Draft>>] {
  const [userId] = useState(() => useSession.getState().user?.id);
  const [draft, setDraft] = useState(() =>
    interrupted && interrupted.userId === userId ? interrupted.draft : EMPTY_DRAFT,
  );

  useEffect(() => {
    interrupted = undefined;
  }, []);

  useEffect(
    () =>
      useSession.subscribe(({ user }) => {
        if (userId && !user) interrupted = { userId, draft };
      }),
    [userId, draft],
  );

  return [draft, setDraft];
}
