import { Mail, MessageSquareText } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { SignerEntry } from '@rubrica/shared/contracts';
import { isCodeAlive } from '../../api/ask-for-code';
import type { Invite } from '../../api/invite-api';
import { useAction } from '../../flow/use-action';
import { useStored } from '../../flow/use-stored';
import { Title } from '../parts/title';
import { CodeForm } from './code-form';
import { Welcome } from './welcome';

interface AccessStepsProps {
  invite: Invite;
  hasExpired: boolean;
  onWaiting: () => void;
  onVerified: (entry: SignerEntry) => void;
}

/** Proves the address. A code is asked for only by a press, because mail scanners open links. */
export function AccessSteps({
  invite,
  hasExpired,
  onWaiting,
  onVerified,
}: AccessStepsProps): ReactElement {
  // Shared between tabs: coming back from the mail or messages app often opens the link afresh.
  const [resendAt, setResendAt] = useStored<number>('localStorage', invite.token, 'resend-at');
  const [isEntering, setEntering] = useState(() => isCodeAlive(resendAt));
  const [verified, setVerified] = useState<SignerEntry | null>(null);
  const request = useAction();

  useEffect(() => {
    if (isEntering) onWaiting();
  }, [isEntering, onWaiting]);

  // Leaving waits for a render, in which the used code is forgotten.
  useEffect(() => {
    if (verified) onVerified(verified);
  }, [verified, onVerified]);

  const requestCode = (): void =>
    request.run(async () => {
      setResendAt((await invite.requestCode()).resendAt);
      setEntering(true);
    });

  if (!isEntering) {
    return (
      <Welcome
        view={invite.view}
        hasExpired={hasExpired}
        isSending={request.isRunning}
        problem={request.problem}
        onSend={requestCode}
        onHaveCode={() => setEntering(true)}
      />
    );
  }
  const Icon = invite.view.signer.channel === 'email' ? Mail : MessageSquareText;
  return (
    <section className="card stack">
      <span className="emblem brand">
        <Icon size={26} aria-hidden />
      </span>
      <Title>Escribe tu código</Title>
      <CodeForm
        contact={invite.view.signer}
        label="Código de verificación"
        submitLabel="Verificar código"
        resendAt={resendAt ?? 0}
        resending={request}
        onResend={requestCode}
        verify={async (code) => {
          const entry = await invite.verifyCode(code);
          setResendAt(null);
          setVerified(entry);
        }}
      />
    </section>
  );
}
