import { useCallback, useEffect, useRef, useState } from 'react';

export interface Loaded<Value> {
  value: Value | null;
  /** The last failure. An earlier value stays, so a missed poll changes nothing on screen. */
  error: unknown;
  /** Never rejects. */
  reload: () => Promise<void>;
  replace: (value: Value | null) => void;
}

interface Options<Value> {
  isWanted?: boolean;
  /** A value that is already in hand. */
  first?: Value;
}

/** Loads a value whenever there is none and it is wanted. `load` must keep its identity. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  { isWanted = true, first }: Options<Value> = {},
): Loaded<Value> {
  const [value, setValue] = useState<Value | null>(first ?? null);
  const [error, setError] = useState<unknown>(null);
  const latest = useRef(0);

  const reload = useCallback(async (): Promise<void> => {
    const turn = ++latest.current;
    setError(null);
    try {
      const loaded = await load();
      if (turn === latest.current) setValue(loaded);
    } catch (failure) {
      if (turn === latest.current) setError(failure);
    }
  }, [load]);

  const replace = (replacement: Value | null): void => {
    latest.current += 1;
    setValue(replacement);
  };

  const isMissing = isWanted && value === null;
  useEffect(() => {
    if (isMissing) void reload();
  }, [isMissing, reload]);

  return { value, error, reload, replace };
}
