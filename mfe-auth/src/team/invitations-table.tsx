import { errorMessage, identityApi, useMutation } from '@rubrica/shared/api';
import { ROLE_WORDS, type Invitation } from '@rubrica/shared/contracts';
import {
  Badge,
  Box,
  Button,
  DataTable,
  formatDate,
  showAlert,
  Text,
  type Column,
} from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { ConfirmedAction } from '../parts/confirmed-action';
import { announceInvitation } from './announce-invitation';
import { RowActions } from './row-actions';
import { invite, reloadTeam, TEAM } from './use-team';

function State({ invitation: { state, expiresAt } }: { invitation: Invitation }): ReactElement {
  if (state === 'undelivered') return <Badge tone="error">No se entregó</Badge>;
  if (state === 'expired') return <Badge tone="warning">Expiró</Badge>;
  return <Badge tone="info">Vence el {formatDate(expiresAt)}</Badge>;
}

function Actions({ invitation }: { invitation: Invitation }): ReactElement {
  const resend = useMutation({
    mutationFn: () => invite(invitation),
    onSuccess: announceInvitation,
    onError: (error) => showAlert('error', errorMessage(error)),
  });
  const cancel = useMutation({
    mutationFn: () => identityApi.delete<string>(`${TEAM}/invitations/${invitation.id}`),
    onSettled: reloadTeam,
  });
  return (
    <RowActions>
      <Button
        variant="outline"
        size="small"
        aria-label={`Reenviar a ${invitation.email}`}
        loading={resend.isPending}
        onClick={() => resend.mutate()}
      >
        Reenviar
      </Button>
      <ConfirmedAction
        destructive
        size="small"
        aria-label={`Retirar la invitación de ${invitation.email}`}
        title="¿Retirar la invitación?"
        description={`El enlace de ${invitation.email} dejará de servir.`}
        confirmLabel="Sí, retirar"
        action={cancel}
        onDone={(message) => showAlert('success', message)}
      >
        Retirar
      </ConfirmedAction>
    </RowActions>
  );
}

const COLUMNS: Column<Invitation>[] = [
  {
    header: 'Correo',
    cell: (invitation) => (
      <>
        <Text fontWeight="medium" overflowWrap="anywhere">
          {invitation.email}
        </Text>
        <Text color="fg.muted">{ROLE_WORDS[invitation.role]}</Text>
        <Box hideFrom="md" mt="1">
          <State invitation={invitation} />
        </Box>
      </>
    ),
  },
  { header: 'Invitó', hideBelow: 'xl', cell: ({ invitedBy }) => invitedBy },
  { header: 'Estado', hideBelow: 'md', cell: (invitation) => <State invitation={invitation} /> },
  { header: 'Acciones', align: 'right', cell: (invitation) => <Actions invitation={invitation} /> },
];

export function InvitationsTable({ invitations }: { invitations: Invitation[] }): ReactElement {
  return (
    <DataTable label="Invitaciones" columns={COLUMNS} rows={invitations} rowKey={({ id }) => id} />
  );
}
