import { errorMessage } from '@rubrica/shared/api';
import type { Bulk } from '@rubrica/shared/contracts';
import { Button, ConfirmDialog, Notice, showAlert, useNavigate } from '@rubrica/shared/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDiscard } from '../api/use-bulk';
import { BULK_LIST } from '../paths';

const OF_DRAFT = {
  label: 'Descartar borrador',
  title: '¿Descartar el borrador?',
  description: 'Borraremos sus filas y lo que elegiste. No se ha enviado nada.',
  confirmLabel: 'Sí, descartar',
  done: 'Borrador descartado',
};

const OF_STARTED = {
  label: 'Eliminar envío',
  title: '¿Eliminar el envío?',
  description:
    'Borraremos sus filas, y las que no salieron ya no se enviarán. Los documentos enviados se conservan y no se cancelan.',
  confirmLabel: 'Sí, eliminar',
  done: 'Envío eliminado',
};

export function DiscardBulk({ bulk }: { bulk: Bulk }): ReactElement {
  const { label, done, ...dialog } = bulk.status === 'draft' ? OF_DRAFT : OF_STARTED;
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const discard = useDiscard(bulk);

  function leave(): void {
    showAlert('success', done);
    void navigate(BULK_LIST, { replace: true });
  }

  return (
    <>
      <Button variant="outline" icon={<Trash2 />} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        {...dialog}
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
