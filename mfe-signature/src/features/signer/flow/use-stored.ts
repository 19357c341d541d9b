import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'rubrica:signer:';

function prefixOf(invite: string): string {
  return `${PREFIX}${invite.slice(-16)}:`;
}

function read<Value>(area: Area, key: string): Value | null {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

function write(area: Area, key: string, value: unknown): void {
  try {
    // Removed first, so that a full store keeps nothing rather than something stale.
    window[area].removeItem(key);
    if (value !== null) window[area].setItem(key, JSON.stringify(value));
  } catch {
    // Some in-app browsers refuse storage. Signing still works, short of surviving a reload.
  }
}

function forget(isUnwanted: (key: string) => boolean): void {
  for (const area of ['sessionStorage', 'localStorage'] as const) {
    try {
      for (const key of Object.keys(window[area]).filter(isUnwanted)) window[area].removeItem(key);
    } catch {
      // A browser that refuses storage has kept nothing.
    }
  }
}

export function forgetInvite(invite: string): void {
  forget((key) => key.startsWith(prefixOf(invite)));
}

export function forgetOtherInvites(invite: string): void {
  forget((key) => key.startsWith(PREFIX) && !key.startsWith(prefixOf(invite)));
}

/** State that survives a reload, kept apart for each invite. Null removes it. */
export function useStored<Value>(
  area: Area,
  invite: string,
  name: string,
): [Value | null, Dispatch<SetStateAction<Value | null>>] {
  const key = prefixOf(invite) + name;
  const [value, setValue] = useState(() => read<Value>(area, key));
  useEffect(() => write(area, key, value), [area, key, value]);
  return [value, setValue];
}
