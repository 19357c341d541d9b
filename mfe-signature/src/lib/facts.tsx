import type { ReactElement, ReactNode } from 'react';
import { Box, Stack, type StackProps } from '@rubrica/shared/ui';

export type Fact = [label: string, value: ReactNode];

/** Labels over their values, for a narrow column. A fact with no value is left out. */
export function Facts({ facts, ...stack }: { facts: Fact[] } & StackProps): ReactElement {
  return (
    <Stack as="dl" gap="3" minW="0" textStyle="sm" overflowWrap="anywhere" {...stack}>
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value], position) => (
          <div key={position}>
            <Box as="dt" color="fg.muted">
              {label}
            </Box>
            <dd>{value}</dd>
          </div>
        ))}
    </Stack>
  );
}
