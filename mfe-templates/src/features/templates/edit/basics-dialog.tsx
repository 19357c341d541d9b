import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { LIMITS, normalizeLine } from '@rubrica/shared/contracts';
import { rulesOf } from '@rubrica/shared/sending';
import {
  Button,
  Checkbox,
  CopyButton,
  Dialog,
  Flex,
  Field,
  Input,
  Notice,
  Stack,
} from '@rubrica/shared/ui';
import { withNewRole } from '../draft/draft';
import { RoleCard } from './role-card';
import type { SettingsProps } from './settings-dialogs';

export function BasicsDialog({
  open,
  draft,
  onChange,
  onClose,
  id,
}: SettingsProps & { id?: string }): ReactElement {
  const { name, roles, rules } = draft;
  return (
    <Dialog
      open={open}
      title="Nombre y roles"
      description="Un rol es el lugar de un firmante. A la persona la eliges en cada envío."
      footer={<Button onClick={onClose}>Listo</Button>}
      onClose={onClose}
    >
      <Stack gap="4">
        <Field
          label="Nombre del template"
          error={normalizeLine(name) ? undefined : 'Escribe el nombre del template'}
        >
          <Input
            maxLength={200}
            value={name}
            onChange={({ target }) => onChange({ ...draft, name: target.value })}
          />
        </Field>
        {roles.map((role, position) => (
          <RoleCard
            key={role.id}
            draft={draft}
            role={role}
            position={position}
            onChange={onChange}
          />
        ))}
        {roles.length === 0 && !rules.keepOpen && (
          <Notice kind="error">Agrega un rol, o deja abierto el registro en las reglas.</Notice>
        )}
        <Button
          variant="outline"
          icon={<Plus />}
          disabled={roles.length >= LIMITS.signers}
          onClick={() => onChange(withNewRole(draft))}
        >
          Agregar rol
        </Button>
        {roles.length > 1 && (
          <Checkbox
            checked={rulesOf(rules).ordered}
            onChange={({ target }) =>
              onChange({ ...draft, rules: { ...rules, ordered: target.checked } })
            }
          >
            Firmar en este orden
          </Checkbox>
        )}
        {id && (
          <Field
            label="ID del template"
            hint="Es el templateId con el que tus sistemas lo envían por API."
          >
            <Flex gap="2">
              <Input readOnly fontFamily="mono" value={id} />
              <CopyButton flexShrink={0} value={id} />
            </Flex>
          </Field>
        )}
      </Stack>
    </Dialog>
  );
}
