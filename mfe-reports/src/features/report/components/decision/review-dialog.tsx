import { useState, type ReactElement } from 'react';
import { identityApi } from '@rubrica/shared/api';
import type { Decision, Report } from '@rubrica/shared/contracts';
import { Field, Notice, showAlert, Textarea } from '@rubrica/shared/ui';
import { FormDialog } from '../../../../lib/form-dialog';
import { useReportChange } from '../../api/use-report';
import { isOfAnother } from '../../rules/doubts';

const WORDS = {
  approved: {
    title: '¿Aprobar esta identidad?',
    description: 'La persona podrá firmar. Si un documento la espera, le enviaremos su enlace.',
    submitLabel: 'Sí, aprobar',
    done: 'Reporte aprobado',
  },
  rejected: {
    title: '¿Rechazar esta identidad?',
    description: 'La persona no podrá firmar con este reporte. Lo que ya firmó no cambia.',
    submitLabel: 'Sí, rechazar',
    done: 'Reporte rechazado',
  },
} as const;

const APPROVING_ANOTHER =
  'Servirá para los documentos que no pidan otra CURP. Para el que la espera, le pediremos verificarse de nuevo.';

interface ReviewDialogProps {
  report: Report;
  decision: Decision;
  onClose: () => void;
}

export function ReviewDialog({ report, decision, onClose }: ReviewDialogProps): ReactElement {
  const [note, setNote] = useState('');
  const { done, ...words } = WORDS[decision];
  const request = useReportChange(report.id, (options) =>
    identityApi.post('services/report/review', { decision, note }, options),
  );
  const onSuccess = (): void => {
    showAlert('success', done);
    onClose();
  };

  return (
    <FormDialog
      {...words}
      {...(decision === 'approved' && isOfAnother(report) && { description: APPROVING_ANOTHER })}
      variant={decision === 'rejected' ? 'error' : 'primary'}
      request={request}
      onSubmit={() => request.mutate(undefined, { onSuccess })}
      onClose={onClose}
    >
      {decision === 'approved' && report.validity === 'REJECTED' && (
        <Notice kind="warning">
          No superó la prueba de vida o la comparación del rostro. La evidencia de cada firma dirá
          que tu empresa lo aprobó aun así.
        </Notice>
      )}
      <Field label="Nota (opcional)" hint="Queda en el reporte. La persona no la ve.">
        <Textarea maxLength={1000} value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
    </FormDialog>
  );
}
