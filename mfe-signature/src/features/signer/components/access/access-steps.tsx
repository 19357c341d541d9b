import { useEffect, useState, type ReactElement } from 'react';
import { CODE_RULES } from '@rubrica/shared/contracts';
import type { Invite } from '../../api/invite-api';
import { useAction } from '../../flow/use-action';
import { useStored } from '../../flow/use-stored';
import { CodeForm } from './code-form';
import { Welcome } from './welcome';

interface AccessStepsProps {
  invite: Invite;
  hasExpired: boolean;
  onWaiting: () => void;
  onVerified: (token: string) => void;
}

/** Proves the address. A code is asked for only by a press, because mail scanners open links. */
export function AccessSteps({
  invite,
  hasExpired,
  onWaiting,
  onVerified,
}: AccessStepsProps): ReactElement {
  // Shared between tabs: coming back from the mail app often opens the link afresh.
  const [resendAt, setResendAt] = useStored<number>('localStorage', invite.token, 'resend-at');
  const [isEntering, setEntering] = useState(
    () => resendAt !== null && Date.now() < resendAt + CODE_RULES.lifeMinutes * 60_000,
  );
  const [verified, setVerified] = useState<string | null>(null);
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
      setResendAt(Date.now() + (await invite.requestCode()) * 1000);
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
  return (
    <CodeForm
      invite={invite}
      resendAt={resendAt ?? 0}
      isResending={request.isRunning}
      resendProblem={request.problem}
      onResend={requestCode}
      onVerified={(token) => {
        setResendAt(null);
        setVerified(token);
      }}
    />
  );
}
