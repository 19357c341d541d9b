import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { normalizeLine, type DocumentQuery } from '@rubrica/shared/contracts';
import { DOCUMENT_STATUS_LABELS, Flex, Input, Select } from '@rubrica/shared/ui';
import { LONGEST_SEARCH, STATUSES } from '../api/list-query';

const TYPING_PAUSE_MS = 300;

type Filters = Pick<DocumentQuery, 'search' | 'status'>;

interface ListFiltersProps extends Filters {
  onChange: (change: Filters) => void;
}

export function ListFilters({ search = '', status, onChange }: ListFiltersProps): ReactElement {
  const [typed, setTyped] = useState(search);
  const wanted = normalizeLine(typed);

  // The URL also changes by Back, or by clearing the filters.
  const [followed, setFollowed] = useState(search);
  if (search !== followed) {
    setFollowed(search);
    if (search !== wanted) setTyped(search);
  }

  const submit = useEffectEvent(() => onChange({ search: wanted }));
  useEffect(() => {
    if (wanted === search) return;
    const timer = setTimeout(() => submit(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, search]);

  return (
    <Flex role="search" direction={{ base: 'column', sm: 'row' }} gap="3">
      <Input
        type="search"
        aria-label="Buscar documentos"
        placeholder="Buscar por documento o firmante"
        maxLength={LONGEST_SEARCH}
        maxW={{ sm: 'md' }}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Select
        aria-label="Estado"
        w={{ base: 'full', sm: '52' }}
        flexShrink={0}
        value={status ?? ''}
        onChange={({ target }) =>
          onChange({ status: STATUSES.find((one) => one === target.value) })
        }
      >
        <option value="">Todos los estados</option>
        {STATUSES.map((value) => (
          <option key={value} value={value}>
            {DOCUMENT_STATUS_LABELS[value]}
          </option>
        ))}
      </Select>
    </Flex>
  );
}
