import { errorMessage } from '@rubrica/shared/api';
import { Button, ConfirmDialog, Notice, showAlert, useNavigate } from '@rubrica/shared/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDiscard } from '../../api/use-bulk';
import { BULK_LIST } from '../../paths';

export function DiscardDraft({ id }: { id: string }): ReactElement {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const discard = useDiscard(id);

  function leave(): void {
    showAlert('success', 'Borrador descartado');
    void navigate(BULK_LIST, { replace: true });
  }

  return (
    <>
      <Button variant="outline" icon={<Trash2 />} onClick={() => setAsking(true)}>
        Descartar borrador
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="¿Descartar el borrador?"
        description="Borraremos sus filas y lo que elegiste. No se ha enviado nada."
        confirmLabel="Sí, descartar"
        destructive
        loading={discard.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => discard.mutate(undefined, { onSuccess: leave })}
      >
        {discard.error && <Notice kind="error">{errorMessage(discard.error)}</Notice>}
      </ConfirmDialog>
    </>
  );
}
