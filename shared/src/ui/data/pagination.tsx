import { Flex, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/button';

export interface PaginationProps {
  /** From 1. */
  page: number;
  take: number;
  total: number;
  /** The count stopped at `total`, and there are more. */
  hasMore?: boolean;
  onChange: (page: number) => void;
}

const grouped = (count: number): string => count.toLocaleString('es-MX');

export function Pagination(props: PaginationProps): ReactElement {
  const { page, take, total, hasMore = false, onChange } = props;
  const lastPage = Math.max(1, Math.ceil(total / take));
  const first = (page - 1) * take + 1;
  const range = first > total ? '0' : `${grouped(first)}–${grouped(Math.min(total, page * take))}`;
  return (
    <Flex
      as="nav"
      aria-label="Paginación"
      align="center"
      gap="2"
      px={{ base: '4', md: '6' }}
      py="3"
      borderTopWidth="1px"
    >
      <Text aria-live="polite" flex="1" color="fg.muted" textStyle="sm">
        {range} de {hasMore && 'más de '}
        {grouped(total)}
      </Text>
      <IconButton
        label="Página anterior"
        icon={<ChevronLeft />}
        variant="outline"
        size="small"
        disabled={page <= 1}
        onClick={() => onChange(Math.min(page - 1, lastPage))}
      />
      <IconButton
        label="Página siguiente"
        icon={<ChevronRight />}
        variant="outline"
        size="small"
        disabled={page >= lastPage && !hasMore}
        onClick={() => onChange(page + 1)}
      />
    </Flex>
  );
}
