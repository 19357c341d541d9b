import { chakra } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import type { InputProps } from './controls';

export interface CheckboxProps extends Omit<InputProps, 'children'> {
  /** Its label. */
  children: ReactNode;
  hint?: ReactNode;
}

export function Checkbox({ children, hint, ...input }: CheckboxProps): ReactElement {
  return (
    <chakra.label
      display="flex"
      gap="3"
      py={{ base: '3', md: '1' }}
      textStyle="sm"
      cursor="pointer"
    >
      <chakra.input type="checkbox" boxSize="5" flexShrink={0} accentColor="brand.fg" {...input} />
      <chakra.span minW="0">
        {children}
        {hint && (
          <chakra.span display="block" color="fg.muted">
            {hint}
          </chakra.span>
        )}
      </chakra.span>
    </chakra.label>
  );
}
