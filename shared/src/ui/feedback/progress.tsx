import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';

export interface ProgressProps extends BoxProps {
  /** From 0 to 1. */
  value: number;
  label: string;
}

export function Progress({ value, label, ...rest }: ProgressProps): ReactElement {
  const percent = Math.round(Math.min(1, Math.max(0, value || 0)) * 100);
  return (
    <Box
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      h="1.5"
      rounded="full"
      bg="bg.emphasized"
      overflow="hidden"
      {...rest}
    >
      <Box h="full" bg="brand.fg" transition="width 200ms" style={{ width: `${percent}%` }} />
    </Box>
  );
}
