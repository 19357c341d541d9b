import { Box, Dialog as Parts, Flex, Portal } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../actions/button';

export interface DialogProps {
  open: boolean;
  /** Leave it out for a dialog that cannot be dismissed. */
  onClose?: () => void;
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  size?: 'md' | 'lg' | '2xl';
  role?: 'dialog' | 'alertdialog';
  children?: ReactNode;
}

/** A centred dialog that is a bottom sheet on a phone. */
export function Dialog(props: DialogProps): ReactElement {
  const { open, onClose, title, description, footer, size = 'lg', role, children } = props;
  return (
    <Parts.Root
      open={open}
      role={role}
      lazyMount
      unmountOnExit
      onOpenChange={(change) => change.open || onClose?.()}
    >
      <Portal>
        <Parts.Backdrop position="fixed" inset="0" zIndex="modal" bg="bg.backdrop" />
        <Parts.Positioner
          position="fixed"
          inset="0"
          zIndex="modal"
          display="flex"
          alignItems={{ base: 'flex-end', sm: 'center' }}
          justifyContent="center"
          pt="6"
          pb={{ sm: '6' }}
          px={{ sm: '6' }}
        >
          <Parts.Content
            position="relative"
            w="full"
            maxW={size}
            maxH="full"
            overflowY="auto"
            p={{ base: '5', sm: '6' }}
            roundedTop="2xl"
            roundedBottom={{ sm: '2xl' }}
            bg="bg.panel"
            boxShadow="lg"
          >
            <Parts.Title pr="10" textStyle="lg" fontWeight="semibold">
              {title}
            </Parts.Title>
            {description && (
              <Parts.Description mt="1" color="fg.muted" textStyle="sm">
                {description}
              </Parts.Description>
            )}
            {children && <Box mt="5">{children}</Box>}
            {footer && (
              <Flex
                direction={{ base: 'column-reverse', sm: 'row' }}
                justify="flex-end"
                gap="3"
                mt="6"
              >
                {footer}
              </Flex>
            )}
            {onClose && (
              <IconButton
                label="Cerrar"
                icon={<X />}
                position="absolute"
                top="3"
                right="3"
                onClick={onClose}
              />
            )}
          </Parts.Content>
        </Parts.Positioner>
      </Portal>
    </Parts.Root>
  );
}
