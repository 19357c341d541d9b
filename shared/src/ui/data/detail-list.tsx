import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface Detail {
  label: string;
  value: ReactNode;
}

export function DetailList({ details }: { details: Detail[] }): ReactElement {
  return (
    <Stack as="dl" gap="4" textStyle="sm">
      {details.map(({ label, value }) => (
        <Flex key={label} wrap="wrap" columnGap="4" rowGap="0.5">
          <Box as="dt" w="44" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" flex="1 1 14rem" minW="0">
            {value}
          </Box>
        </Flex>
      ))}
    </Stack>
  );
}
