import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Input, type InputProps } from '@rubrica/shared/ui';
import { normalizeLine } from '../contracts';
import { LONGEST_SEARCH } from './list-query';

const TYPING_PAUSE_MS = 300;

export interface SearchableList {
  query: { search?: string };
  change: (change: { search: string }) => void;
}

interface SearchBoxProps extends Omit<InputProps, 'list'> {
  list: SearchableList;
  label: string;
}

/** Searches after each pause in typing. */
export function SearchBox({ list, label, ...input }: SearchBoxProps): ReactElement {
  const { search = '' } = list.query;
  const [typed, setTyped] = useState(search);
  const wanted = normalizeLine(typed);

  // The search also changes by Back, or by clearing the filters.
  const [followed, setFollowed] = useState(search);
  if (search !== followed) {
    setFollowed(search);
    if (search !== wanted) setTyped(search);
  }

  const submit = useEffectEvent(() => list.change({ search: wanted }));
  useEffect(() => {
    if (wanted === search) return;
    const timer = setTimeout(() => submit(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, search]);

  return (
    <Input
      type="search"
      textOverflow="ellipsis"
      aria-label={label}
      maxLength={LONGEST_SEARCH}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
      {...input}
    />
  );
}
