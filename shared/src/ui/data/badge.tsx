import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';

export type Tone = 'neutral' | 'brand' | 'success' | 'error' | 'warning' | 'info';

export interface BadgeProps extends HTMLChakraProps<'span'> {
  tone?: Tone;
}

export function Badge({ tone = 'neutral', ...rest }: BadgeProps): ReactElement {
  return (
    <chakra.span
      display="inline-flex"
      alignItems="center"
      gap="1"
      px="2"
      py="0.5"
      borderWidth="1px"
      borderColor={`${tone}.muted`}
      rounded="md"
      bg={`${tone}.subtle`}
      color={`${tone}.fg`}
      textStyle="xs"
      fontWeight="medium"
      whiteSpace="nowrap"
      {...rest}
    />
  );
}
