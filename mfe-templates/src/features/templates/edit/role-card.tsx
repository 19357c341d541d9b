import { useState, type ReactElement } from 'react';
import { ownerColor } from '@rubrica/shared/pdf';
import {
  countOf,
  defaultKinds,
  KindsFold,
  KycField,
  rulesOf,
  SignerHeading,
} from '@rubrica/shared/sending';
import { ConfirmDialog, Field, Input, Stack } from '@rubrica/shared/ui';
import {
  withRole,
  withRoleEarlier,
  withRoleRemoved,
  type Draft,
  type DraftRole,
} from '../draft/draft';

interface RoleCardProps {
  draft: Draft;
  role: DraftRole;
  position: number;
  onChange: (draft: Draft) => void;
}

export function RoleCard({ draft, role, position, onChange }: RoleCardProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const title = `Rol ${position + 1}`;
  const kinds = role.kinds ?? defaultKinds(rulesOf(draft.rules).type);
  const boxCount = draft.items.filter(({ roleId }) => roleId === role.id).length;

  const change = (changed: Partial<DraftRole>): void =>
    onChange(withRole(draft, { ...role, ...changed }));
  const remove = (): void => onChange(withRoleRemoved(draft, role.id));
  const onRemove = boxCount > 0 ? (): void => setAsking(true) : remove;

  return (
    <Stack role="group" aria-label={title} gap="2" px="4" py="2" borderWidth="1px" rounded="lg">
      <SignerHeading
        title={title}
        color={ownerColor(position)}
        note={`index ${role.index} en la API`}
        onMoveUp={position > 0 ? () => onChange(withRoleEarlier(draft, position)) : undefined}
        onRemove={draft.roles.length > 1 ? onRemove : undefined}
      />
      <Field label="Nombre del rol" hideLabel>
        <Input
          maxLength={80}
          placeholder="Nombre del rol, como Acreditado o Aval"
          value={role.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </Field>
      <KycField value={role} onChange={({ requireKyc }) => change({ requireKyc })} />
      <KindsFold value={kinds} onChange={(chosen) => change({ kinds: chosen })} />
      <ConfirmDialog
        open={isAsking}
        title={`¿Quitar «${role.name.trim() || title}»?`}
        description={`Tiene ${countOf(boxCount, 'recuadro')} en el PDF. Se quita con todo lo suyo.`}
        confirmLabel="Quitar rol"
        destructive
        onClose={() => setAsking(false)}
        onConfirm={remove}
      />
    </Stack>
  );
}
