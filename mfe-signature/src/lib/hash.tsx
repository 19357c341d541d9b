import type { ReactElement } from 'react';
import { chakra } from '@rubrica/shared/ui';

export function Hash({ children }: { children: string }): ReactElement {
  return (
    <chakra.code fontFamily="mono" textStyle="xs" wordBreak="break-all" userSelect="all">
      {children}
    </chakra.code>
  );
}
