import type { ReactElement } from 'react';
import { chakra, CopyButton, Stack } from '@rubrica/shared/ui';

/** A line for a terminal, with the button that copies it. */
export function Command({ children }: { children: string }): ReactElement {
  return (
    <Stack gap="2" align="flex-start">
      <chakra.code
        w="full"
        p="3"
        borderWidth="1px"
        rounded="lg"
        bg="bg.subtle"
        color="fg"
        fontFamily="mono"
        textStyle="xs"
        overflowWrap="anywhere"
        userSelect="all"
      >
        {children}
      </chakra.code>
      <CopyButton size="small" value={children} successMessage="Comando copiado">
        Copiar comando
      </CopyButton>
    </Stack>
  );
}
