import { Stack } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../actions/button';
import { dismissAlert, useAlerts } from './alert-store';
import { Notice } from './notice';

/** Where `showAlert` draws. The shell renders it, and so must each standalone page. */
export function Alerts(): ReactElement {
  const alerts = useAlerts();
  return (
    <Stack
      aria-live="polite"
      position="fixed"
      top="3"
      left="0"
      right="0"
      zIndex="toast"
      maxW="md"
      mx="auto"
      px="4"
      pointerEvents="none"
    >
      {alerts.map(({ id, kind, title, message }) => (
        <Notice
          key={id}
          kind={kind}
          title={title}
          boxShadow="lg"
          _motionSafe={{ animation: 'slide-in 200ms ease-out' }}
          action={
            <IconButton
              label="Cerrar aviso"
              icon={<X />}
              size="extraSmall"
              my="-1"
              mr="-2"
              pointerEvents="auto"
              onClick={() => dismissAlert(id)}
            />
          }
        >
          {message}
        </Notice>
      ))}
    </Stack>
  );
}
