import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import { ConfirmDialog, Notice, showAlert } from '@rubrica/shared/ui';
import { useDetach } from './proceeding-api';

interface DetachDialogProps {
  proceeding: { id: string; name: string };
  document: { id: string; name: string };
  onClose: () => void;
}

export function DetachDialog({ proceeding, document, onClose }: DetachDialogProps): ReactElement {
  const { mutate, isPending, error } = useDetach();
  const onSuccess = (): void => {
    showAlert('success', 'El documento salió del expediente');
    onClose();
  };

  return (
    <ConfirmDialog
      open
      title="¿Quitar el documento del expediente?"
      description={`«${document.name}» saldrá de «${proceeding.name}». No se cancela, y conserva sus firmas y su evidencia.`}
      confirmLabel="Sí, quitar"
      loading={isPending}
      onClose={onClose}
      onConfirm={() =>
        mutate({ proceedingId: proceeding.id, documentId: document.id }, { onSuccess })
      }
    >
      {error && <Notice kind="error">{errorMessage(error)}</Notice>}
    </ConfirmDialog>
  );
}
