import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage, getRegistry } from '@rubrica/shared/api';
import { Button, showAlert } from '@rubrica/shared/ui';
import { useResend } from '../api/actions';

function announce({ invited }: { invited: number }): void {
  if (invited === 0) return showAlert('info', 'No hay invitaciones por enviar en este momento');
  if (!getRegistry().installation.sendsMail) {
    return showAlert('warning', 'No se envió ningún correo. Usa «Copiar enlace» para compartirlo');
  }
  showAlert(
    'success',
    invited === 1 ? 'Invitación en camino' : `${invited} invitaciones en camino`,
  );
}

interface ResendButtonProps {
  documentId: string;
  /** Leave it out for everyone whose turn it is. */
  signerId?: string;
  children: string;
}

export function ResendButton({ documentId, signerId, children }: ResendButtonProps): ReactElement {
  const { mutate, isPending } = useResend(documentId, signerId);
  const resend = (): void =>
    mutate(undefined, {
      onSuccess: announce,
      onError: (error) => showAlert('error', errorMessage(error)),
    });

  return (
    <Button variant="outline" size="small" icon={<Mail />} loading={isPending} onClick={resend}>
      {children}
    </Button>
  );
}
