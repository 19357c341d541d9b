import { Flex } from '@rubrica/shared/ui';
import type { ReactElement, ReactNode } from 'react';

/** A row's buttons, which a phone has no room to put side by side. */
export function RowActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <Flex
      direction={{ base: 'column', sm: 'row' }}
      wrap="wrap"
      align="flex-end"
      justify="flex-end"
      gap="2"
    >
      {children}
    </Flex>
  );
}
