import { errorMessage } from '@rubrica/shared/api';
import { Button, ConfirmDialog, Field, Notice, Select, showAlert, Stack } from '@rubrica/shared/ui';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRotateKeys } from './use-keys';

const GRACES = [
  { hours: 0, label: 'De inmediato' },
  { hours: 1, label: 'En 1 hora' },
  { hours: 24, label: 'En 24 horas' },
  { hours: 72, label: 'En 3 días' },
];
const USUAL_GRACE = 24;

export function RotateKeys({ hasOldPair }: { hasOldPair: boolean }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [hours, setHours] = useState(USUAL_GRACE);
  const rotation = useRotateKeys();

  function ask(): void {
    rotation.reset();
    setHours(USUAL_GRACE);
    setAsking(true);
  }

  function finish(): void {
    setAsking(false);
    showAlert('success', 'Tienes llaves nuevas');
  }

  return (
    <>
      <Button variant="outline" icon={<RefreshCw />} onClick={ask}>
        Rotar llaves
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="¿Rotar las llaves?"
        description="Crearemos un par nuevo, y tendrás que ponerlo en tus sistemas. No se puede deshacer."
        confirmLabel="Sí, rotar"
        destructive={hours === 0}
        loading={rotation.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => rotation.mutate(hours, { onSuccess: finish })}
      >
        <Stack gap="4">
          <Field
            label="Las llaves actuales dejan de funcionar"
            hint={
              hours === 0
                ? 'Tus sistemas recibirán errores hasta que usen las nuevas.'
                : 'Mientras tanto sirven ambos pares. Si alguien más las conoce, elige «De inmediato».'
            }
          >
            <Select value={hours} onChange={({ target }) => setHours(Number(target.value))}>
              {GRACES.map((grace) => (
                <option key={grace.hours} value={grace.hours}>
                  {grace.label}
                </option>
              ))}
            </Select>
          </Field>
          {hasOldPair && !rotation.isPending && (
            <Notice kind="warning">
              El par anterior, que aún funciona, dejará de hacerlo de inmediato.
            </Notice>
          )}
          {rotation.error && <Notice kind="error">{errorMessage(rotation.error)}</Notice>}
        </Stack>
      </ConfirmDialog>
    </>
  );
}
