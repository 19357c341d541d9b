import type { ReactElement, ReactNode } from 'react';
import { Flex } from '@rubrica/shared/ui';
import { SearchBox, type SearchableList } from './search-box';

interface ListToolbarProps {
  list: SearchableList;
  searchLabel: string;
  placeholder: string;
  /** Filters, and then an `ExportButton`. */
  children?: ReactNode;
}

export function ListToolbar(props: ListToolbarProps): ReactElement {
  const { list, searchLabel, placeholder, children } = props;
  return (
    <Flex role="search" wrap="wrap" gap="3">
      <SearchBox
        list={list}
        label={searchLabel}
        placeholder={placeholder}
        flex="1 1 18rem"
        maxW={{ sm: 'md' }}
      />
      {children}
    </Flex>
  );
}
