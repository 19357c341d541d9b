import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Flex, IconButton, Text } from '@rubrica/shared/ui';

interface FilterChipProps {
  children: string;
  onRemove: () => void;
}

/** A filter that came with a link, and has no control of its own. */
export function FilterChip({ children, onRemove }: FilterChipProps): ReactElement {
  return (
    <Flex
      align="center"
      alignSelf="flex-start"
      maxW="full"
      pl="3"
      borderWidth="1px"
      borderColor="brand.muted"
      rounded="lg"
      bg="brand.subtle"
    >
      <Text truncate textStyle="sm" fontWeight="medium">
        {children}
      </Text>
      <IconButton
        label={`Quitar filtro: ${children}`}
        icon={<X />}
        size="small"
        onClick={onRemove}
      />
    </Flex>
  );
}
