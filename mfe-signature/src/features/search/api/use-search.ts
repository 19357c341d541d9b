import { useState } from 'react';

/** With no token yet, the code is awaited. */
export interface Search {
  email: string;
  /** When another code may be asked for, in milliseconds. */
  resendAt: number;
  token?: string;
}

const KEY = 'rubrica:search';

function read(): Search | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Search | null;
  } catch {
    return null;
  }
}

function write(search: Search | null): void {
  try {
    if (search) sessionStorage.setItem(KEY, JSON.stringify(search));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Some in-app browsers refuse storage. The search still works, short of surviving a reload.
  }
}

/** Kept for this tab, since a phone may reload it during the trip to the mail app. */
export function useSearch(): [Search | null, (search: Search | null) => void] {
  const [search, setSearch] = useState(read);
  return [
    search,
    (next) => {
      write(next);
      setSearch(next);
    },
  ];
}
