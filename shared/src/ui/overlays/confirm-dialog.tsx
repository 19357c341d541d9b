import type { ReactElement } from 'react';
import { Button } from '../actions/button';
import { Dialog, type DialogProps } from './dialog';

export interface ConfirmDialogProps extends Omit<DialogProps, 'footer' | 'role'> {
  onClose: () => void;
  onConfirm: () => void;
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  /** While it is true the dialog stays open. */
  loading?: boolean;
}

export function ConfirmDialog({
  onClose,
  onConfirm,
  confirmLabel,
  cancelLabel = 'Cancelar',
  destructive,
  loading,
  ...dialog
}: ConfirmDialogProps): ReactElement {
  const footer = (
    <>
      <Button variant="outline" disabled={loading} onClick={onClose}>
        {cancelLabel}
      </Button>
      <Button
        variant={destructive ? 'error' : 'primary'}
        loading={loading}
        onClick={() => onConfirm()}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog size="md" footer={footer} onClose={loading ? undefined : onClose} {...dialog} />;
}
