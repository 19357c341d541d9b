import { useState, type ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { ProceedingSummary } from '@rubrica/shared/contracts';
import { Button, ConfirmDialog, Notice, showAlert, useNavigate } from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { useDeleteProceeding } from '../api/use-proceeding';

export function DeleteButton({ proceeding }: { proceeding: ProceedingSummary }): ReactElement {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending, error } = useDeleteProceeding(proceeding.id);
  const onSuccess = (): void => {
    showAlert('success', 'Expediente eliminado');
    void navigate(PATHS.proceedings, { replace: true });
  };

  return (
    <>
      <Button variant="outline-error" onClick={() => setAsking(true)}>
        Eliminar
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="¿Eliminar este expediente?"
        description={`«${proceeding.name}» no tiene documentos. Esta acción no se puede deshacer.`}
        confirmLabel="Sí, eliminar"
        destructive
        loading={isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => mutate(undefined, { onSuccess })}
      >
        {error && <Notice kind="error">{errorMessage(error)}</Notice>}
      </ConfirmDialog>
    </>
  );
}
