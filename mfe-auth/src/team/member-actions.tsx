import { identityApi } from '@rubrica/shared/api';
import type { Member } from '@rubrica/shared/contracts';
import { Notice, showAlert } from '@rubrica/shared/ui';
import { useState, type ReactElement } from 'react';
import { ConfirmedAction } from '../parts/confirmed-action';
import { RoleField } from './role-field';
import { RowActions } from './row-actions';
import { useMemberChange } from './use-team';

const announce = (message: string): void => showAlert('success', message);

function AdminWarning({ member }: { member: Member }): ReactElement {
  return (
    <Notice kind="warning">
      Pudo ver las llaves y el secreto del webhook: conviene rotarlos. Las invitaciones que envió se
      cancelan.
      {member.isOwner && ' Las respuestas de tus firmantes llegarán ahora a tu correo.'}
    </Notice>
  );
}

export function MemberActions({ member }: { member: Member }): ReactElement {
  const [role, setRole] = useState(member.role);
  const changeRole = useMemberChange(member, (path) => identityApi.put<string>(path, { role }));
  const remove = useMemberChange(member, (path) => identityApi.delete<string>(path));
  const isAdmin = member.role === 'admin';

  const roleChoice = (
    <>
      <RoleField value={role} onChange={setRole} />
      {isAdmin && role !== 'admin' && <AdminWarning member={member} />}
    </>
  );
  return (
    <RowActions>
      <ConfirmedAction
        size="small"
        whiteSpace="nowrap"
        aria-label={`Cambiar rol de ${member.email}`}
        title="Cambiar el rol"
        description={`De ${member.email}. Aplica de inmediato.`}
        details={roleChoice}
        confirmLabel="Guardar rol"
        action={changeRole}
        onAsk={() => setRole(member.role)}
        onDone={announce}
      >
        Cambiar rol
      </ConfirmedAction>
      <ConfirmedAction
        destructive
        size="small"
        aria-label={`Quitar a ${member.email}`}
        title={`¿Quitar a ${member.name} del equipo?`}
        description="Su cuenta se elimina y sus sesiones terminan de inmediato. Sus documentos y revisiones se quedan en la empresa."
        details={isAdmin && <AdminWarning member={member} />}
        confirmLabel="Sí, quitar"
        action={remove}
        onDone={announce}
      >
        Quitar
      </ConfirmedAction>
    </RowActions>
  );
}
