import { useState, type ReactElement, type SubmitEvent } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import { normalizeLine, type ProceedingSummary } from '@rubrica/shared/contracts';
import { Button, Dialog, Field, Input, Notice, Stack } from '@rubrica/shared/ui';
import { useSaveProceeding } from './proceeding-api';

interface ProceedingDialogProps {
  /** Leave it out to create one. */
  proceeding?: ProceedingSummary;
  onSaved: (proceeding: ProceedingSummary) => void;
  onClose: () => void;
}

const HINTS = {
  new: 'Los documentos que se envíen con este número entrarán solos al expediente.',
  saved: 'Los documentos ya enviados conservan el número con el que salieron.',
};

export function ProceedingDialog(props: ProceedingDialogProps): ReactElement {
  const { proceeding, onSaved, onClose } = props;
  const [typedName, setName] = useState(proceeding?.name ?? '');
  const [typedNumber, setNumber] = useState(proceeding?.numeroSolicitud ?? '');
  const [wasTried, setTried] = useState(false);
  const { mutate, isPending, error, reset } = useSaveProceeding(proceeding?.id);

  const name = normalizeLine(typedName);
  const number = normalizeLine(typedNumber);
  const hadNumber = Boolean(proceeding?.numeroSolicitud);
  const taken = isApiError(error, 'proceeding_duplicate') ? error.message : undefined;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (!name || isPending) return;
    mutate(
      { name, numeroSolicitud: proceeding ? number : number || undefined },
      { onSuccess: (saved) => onSaved(saved) },
    );
  };

  return (
    <Dialog
      open
      size="md"
      title={proceeding ? 'Editar expediente' : 'Nuevo expediente'}
      description={!proceeding && 'Reúne los documentos de un mismo trámite.'}
      onClose={onClose}
    >
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <Field label="Nombre" error={wasTried && !name ? 'Escribe un nombre' : undefined}>
            <Input
              maxLength={200}
              autoComplete="off"
              value={typedName}
              onChange={({ target }) => setName(target.value)}
            />
          </Field>
          <Field
            label="Número de solicitud (opcional)"
            hint={hadNumber ? HINTS.saved : HINTS.new}
            error={taken}
          >
            <Input
              maxLength={200}
              autoComplete="off"
              value={typedNumber}
              onChange={({ target }) => {
                if (taken) reset();
                setNumber(target.value);
              }}
            />
          </Field>
          {error && !taken && <Notice kind="error">{errorMessage(error)}</Notice>}
          <Button type="submit" loading={isPending}>
            {proceeding ? 'Guardar cambios' : 'Crear expediente'}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
