import { Children, type ReactElement, type ReactNode } from 'react';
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
        // With no filters, a phone has room for the export beside it.
        flex={{ base: Children.count(children) > 1 ? '1 1 18rem' : '1 1 0', sm: '1 1 18rem' }}
        maxW={{ sm: 'md' }}
      />
      {children}
    </Flex>
  );
}
