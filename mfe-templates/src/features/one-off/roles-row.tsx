import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { LIMITS } from '@rubrica/shared/contracts';
import { Box, Button, Field, Flex, Grid, IconButton, Input } from '@rubrica/shared/ui';
import { addRole, hasMark, nameRole, removeRole, type Sketch } from './sketch';

interface RolesRowProps {
  sketch: Sketch;
  showsProblems: boolean;
  onChange: (sketch: Sketch) => void;
}

export function RolesRow({ sketch, showsProblems, onChange }: RolesRowProps): ReactElement {
  const { roles } = sketch;
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = roles.length >= LIMITS.signers;

  const remove = (id: number): void => {
    onChange(removeRole(sketch, id));
    addButton.current?.focus();
  };

  return (
    <Grid gap="4" alignItems="start" templateColumns="repeat(auto-fill, minmax(15rem, 1fr))">
      {roles.map((role, position) => (
        <Field
          key={role.id}
          label={
            <Flex as="span" align="center" gap="2">
              <Box as="span" boxSize="3" rounded="full" style={{ background: role.color }} />
              Rol del firmante {position + 1}
            </Flex>
          }
          error={showsProblems && !hasMark(sketch, role) ? 'Falta colocar su firma' : undefined}
        >
          <Flex gap="1">
            <Input
              autoComplete="off"
              maxLength={80}
              placeholder="Opcional: Cliente, Aval..."
              value={role.capacity}
              onChange={({ target }) => onChange(nameRole(sketch, role.id, target.value))}
            />
            {roles.length > 1 && (
              <IconButton
                label={`Quitar al firmante ${position + 1}`}
                icon={<Trash2 />}
                onClick={() => remove(role.id)}
              />
            )}
          </Flex>
        </Field>
      ))}
      <Button
        ref={addButton}
        variant="outline"
        icon={<Plus />}
        mt={{ sm: '1.625rem' }}
        justifySelf={{ sm: 'start' }}
        disabled={isFull}
        onClick={() => onChange(addRole(sketch))}
      >
        {isFull ? `Máximo ${LIMITS.signers} firmantes` : 'Agregar firmante'}
      </Button>
    </Grid>
  );
}
