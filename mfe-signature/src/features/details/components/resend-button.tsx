import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { isChannelSetUp } from '@rubrica/shared/sending';
import { Button, showAlert } from '@rubrica/shared/ui';
import { useResend } from '../api/actions';
import { channelsOf, nothingSentOn } from './channels';

function announce(invited: number, signers: SignerDetails[]): void {
  if (invited === 0) return showAlert('info', 'No hay invitaciones por enviar en este momento');
  const channels = channelsOf(signers);
  const unsent = channels.filter((channel) => !isChannelSetUp(channel));
  if (unsent.length > 0) {
    const others = unsent.length < channels.length ? ' Lo demás va en camino.' : '';
    const advice = 'Usa «Copiar enlace» para compartirlo';
    return showAlert('warning', `${nothingSentOn(unsent)}.${others} ${advice}`);
  }
  showAlert(
    'success',
    invited === 1 ? 'Invitación en camino' : `${invited} invitaciones en camino`,
  );
}

interface ResendButtonProps {
  document: DocumentDetails;
  /** Leave it out for everyone whose turn it is. */
  signer?: SignerDetails;
  children: string;
}

export function ResendButton({ document, signer, children }: ResendButtonProps): ReactElement {
  const { mutate, isPending } = useResend(document.id, signer?.id);
  const signers = signer ? [signer] : document.signers.filter(({ status }) => status === 'pending');
  const resend = (): void =>
    mutate(undefined, {
      onSuccess: ({ invited }) => announce(invited, signers),
      onError: (error) => showAlert('error', errorMessage(error)),
    });

  return (
    <Button variant="outline" size="small" icon={<Send />} loading={isPending} onClick={resend}>
      {children}
    </Button>
  );
}
