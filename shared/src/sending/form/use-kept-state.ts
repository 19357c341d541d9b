import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { useSession } from '@rubrica/shared/session';

const interrupted = new Map<string, unknown>();

/** State that, if the session ends under it, waits under `name` for the same user's login. */
export function useKeptState<State>(
  name: string,
  initial: () => State,
): [State, Dispatch<SetStateAction<State>>] {
  const [key] = useState(() => `${useSession.getState().user?.id} ${name}`);
  const [state, setState] = useState(
    () => (interrupted.get(key) as State | undefined) ?? initial(),
  );

  useEffect(() => void interrupted.clear(), []);

  useEffect(
    () =>
      useSession.subscribe(({ user }, before) => {
        if (before.user && !user) interrupted.set(key, state);
      }),
    [key, state],
  );

  return [state, setState];
}
