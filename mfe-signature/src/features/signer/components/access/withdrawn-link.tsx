import { useEffect, type ReactElement } from 'react';
import type { Invite } from '../../api/invite-api';
import { rewindStepHistory } from '../../flow/use-step-history';
import { forgetInvite } from '../../flow/use-stored';
import { StatusCard } from '../parts/status-card';

/** The link worked when it was opened, so it was not cut short. */
export function WithdrawnLink({ invite: { token, view } }: { invite: Invite }): ReactElement {
  useEffect(() => {
    forgetInvite(token);
    rewindStepHistory();
  }, [token]);

  return (
    <StatusCard
      tone="stopped"
      title="Este enlace dejó de funcionar"
      text={`Pasa cuando ${view.company.name} corrige el correo o el teléfono de una invitación. Si el documento es para ti, abre el enlace del mensaje más reciente, o pídele uno nuevo.`}
    />
  );
}
