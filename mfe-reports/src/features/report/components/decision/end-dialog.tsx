import type { ReactElement } from 'react';
import { errorMessage, identityApi } from '@rubrica/shared/api';
import type { Report } from '@rubrica/shared/contracts';
import { ConfirmDialog, Notice } from '@rubrica/shared/ui';
import { useReportChange } from '../../api/use-report';

interface EndDialogProps {
  report: Report;
  onClose: () => void;
}

export function EndDialog({ report, onClose }: EndDialogProps): ReactElement {
  const { mutate, isPending, error } = useReportChange(report.id, (options) =>
    identityApi.post('services/report/complete', undefined, options),
  );
  return (
    <ConfirmDialog
      open
      title="¿Terminar la verificación como está?"
      description="La persona ya no podrá enviar nada, y el resultado se calcula con lo que hay. Después podrás pedirle otra captura."
      confirmLabel="Sí, terminar"
      loading={isPending}
      onClose={onClose}
      onConfirm={() => mutate(undefined, { onSuccess: onClose })}
    >
      {error && <Notice kind="error">{errorMessage(error)}</Notice>}
    </ConfirmDialog>
  );
}
