import { useState, type ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import { normalizeLine } from '@rubrica/shared/contracts';
import { Button, ConfirmDialog, Field, Notice, Stack, Textarea } from '@rubrica/shared/ui';
import { useCancel } from '../api/actions';

export function CancelButton({ documentId }: { documentId: string }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useCancel(documentId);
  const dismiss = (): void => setAsking(false);

  return (
    <>
      <Button variant="outline-error" onClick={() => setAsking(true)}>
        Cancelar documento
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="¿Cancelar este documento?"
        description="Ya nadie podrá firmarlo, y avisaremos a los firmantes que ya recibieron su invitación. Esta acción no se puede deshacer."
        cancelLabel="Volver"
        confirmLabel="Sí, cancelar"
        destructive
        loading={isPending}
        onClose={dismiss}
        onConfirm={() =>
          mutate({ reason: normalizeLine(reason) || undefined }, { onSuccess: dismiss })
        }
      >
        <Stack gap="4">
          <Field label="Motivo (opcional)" hint="Queda en la bitácora. No va en el aviso.">
            <Textarea
              maxLength={500}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          </Field>
          {error && <Notice kind="error">{errorMessage(error)}</Notice>}
        </Stack>
      </ConfirmDialog>
    </>
  );
}
