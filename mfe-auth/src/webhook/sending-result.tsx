import { errorMessage, type UseMutationResult } from '@rubrica/shared/api';
import type { WebhookDelivery } from '@rubrica/shared/contracts';
import { Notice } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

interface SendingResultProps {
  sending: UseMutationResult<WebhookDelivery, Error, void>;
  /** Such as 'La prueba'. */
  subject: string;
}

/** It reads the last try, because a replay that fails leaves a delivered event as delivered. */
export function SendingResult({ sending, subject }: SendingResultProps): ReactElement | null {
  if (sending.error) return <Notice kind="error">{errorMessage(sending.error)}</Notice>;
  const attempt = sending.data?.attempts.at(-1);
  if (!attempt) return null;

  return attempt.problem === null ? (
    <Notice kind="success" title={`${subject} llegó`}>
      Tu servidor respondió HTTP {attempt.status} en {attempt.milliseconds} ms
    </Notice>
  ) : (
    <Notice kind="error" title={`${subject} falló`}>
      {attempt.problem}
    </Notice>
  );
}
