import { Box, Button, type BoxProps } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

const MAIN_ID = 'contenido';

export function focusMain(): void {
  document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
}

export function Main(props: BoxProps): ReactElement {
  return <Box as="main" id={MAIN_ID} tabIndex={-1} {...props} />;
}

/** The first stop of the keyboard, out of sight until it gets there. */
export function SkipToMain(): ReactElement {
  return (
    <Button
      variant="white"
      position="fixed"
      top="-20"
      left="3"
      zIndex="toast"
      _focus={{ top: '3' }}
      onClick={focusMain}
    >
      Saltar al contenido
    </Button>
  );
}
