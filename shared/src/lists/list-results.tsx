import type { ReactElement } from 'react';
import { errorMessage, type UseQueryResult } from '@rubrica/shared/api';
import { Box, Pagination, SkeletonRows, StatePanel } from '@rubrica/shared/ui';
import type { Page } from '../contracts';

interface ListResultsProps<Item> {
  list: {
    query: { page: number; take: number };
    isNarrowed: boolean;
    change: (change: { page: number }) => void;
    clear: () => void;
  };
  result: UseQueryResult<Page<Item>>;
  /** The title when the search or the filters leave nothing. */
  noMatches: string;
  /** What shows when there is nothing at all. */
  empty: ReactElement;
  children: (items: Item[]) => ReactElement;
}

/** A list's rows with their paging, or its loading, empty or error state. */
export function ListResults<Item>(props: ListResultsProps<Item>): ReactElement {
  const { list, result, noMatches, empty, children } = props;
  const { data, error, isFetching, isPlaceholderData, refetch } = result;

  if (error) {
    const action = { onClick: () => void refetch(), loading: isFetching };
    return <StatePanel state="error" description={errorMessage(error)} action={action} />;
  }
  if (!data || (isPlaceholderData && data.items.length === 0)) {
    return (
      <Box p="6">
        <SkeletonRows />
      </Box>
    );
  }
  const { page, take } = list.query;
  const turnTo = (wanted: number): void => list.change({ page: wanted });
  if (data.items.length > 0) {
    return (
      <Box aria-busy={isPlaceholderData}>
        {children(data.items)}
        <Pagination
          page={page}
          take={take}
          total={data.total}
          hasMore={data.hasMore}
          onChange={turnTo}
        />
      </Box>
    );
  }
  // The last rows of a page were deleted, or no longer pass the filter.
  const lastPage = Math.ceil(data.total / take);
  if (lastPage > 0 && page > lastPage) {
    return (
      <StatePanel
        state="empty"
        title="Esta página ya no tiene resultados"
        description="La lista ahora es más corta."
        action={{
          label: 'Ir a la última página',
          icon: 'navigate',
          onClick: () => turnTo(lastPage),
        }}
      />
    );
  }
  if (!list.isNarrowed) return empty;
  return (
    <StatePanel
      state="empty"
      title={noMatches}
      description="Prueba con otras palabras o con otros filtros."
      action={{ label: 'Ver todos', icon: 'search', onClick: list.clear }}
    />
  );
}
