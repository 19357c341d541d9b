import { Dialog as Parts, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface DrawerProps {
  open: boolean;
  onClose: () => void;
  label: string;
  children: ReactNode;
}

/** A modal panel on the left edge. Its content brings its own colours and close button. */
export function Drawer({ open, onClose, label, children }: DrawerProps): ReactElement {
  return (
    <Parts.Root
      open={open}
      lazyMount
      unmountOnExit
      onOpenChange={(change) => change.open || onClose()}
    >
      <Portal>
        <Parts.Backdrop position="fixed" inset="0" zIndex="modal" bg="bg.backdrop" />
        <Parts.Positioner position="fixed" inset="0" zIndex="modal">
          <Parts.Content aria-label={label} h="full" w="72" maxW="85%" bg="bg.panel" boxShadow="lg">
            {children}
          </Parts.Content>
        </Parts.Positioner>
      </Portal>
    </Parts.Root>
  );
}
