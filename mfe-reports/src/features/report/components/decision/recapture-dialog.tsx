import { useState, type ReactElement } from 'react';
import { identityApi } from '@rubrica/shared/api';
import type { RecaptureInput, Report, StartedReport } from '@rubrica/shared/contracts';
import { Field, Textarea } from '@rubrica/shared/ui';
import { FormDialog } from '../../../../lib/form-dialog';
import { LinkDialog } from '../../../../lib/link-dialog';
import { StepChoices } from '../../../../lib/step-choices';
import { useReportChange } from '../../api/use-report';

interface RecaptureDialogProps {
  report: Report;
  onClose: () => void;
}

export function RecaptureDialog({ report, onClose }: RecaptureDialogProps): ReactElement {
  const [steps, setSteps] = useState<RecaptureInput['steps']>([]);
  const [message, setMessage] = useState('');
  const [hasTried, setTried] = useState(false);
  const request = useReportChange(report.id, (options) =>
    identityApi.post<StartedReport>('services/report/recapture', { steps, message }, options),
  );
  if (request.data) return <LinkDialog started={request.data} onClose={onClose} />;

  return (
    <FormDialog
      title="Pedir otra captura"
      description="El reporte se reabre con un enlace nuevo, y conserva las fotos anteriores. Una identificación nueva siempre lleva otra prueba de vida."
      submitLabel="Pedir captura"
      request={request}
      onSubmit={() => (steps.length > 0 ? request.mutate() : setTried(true))}
      onClose={onClose}
    >
      <StepChoices
        legend="Qué debe repetir"
        offered={['id', 'liveness', 'address']}
        chosen={steps}
        forced={steps.includes('id') ? ['liveness'] : []}
        error={hasTried && steps.length === 0 ? 'Elige al menos un paso' : undefined}
        onChange={setSteps}
      />
      <Field label="Mensaje para la persona (opcional)">
        <Textarea
          maxLength={1000}
          placeholder="El reverso salió borroso. Tómalo con más luz."
          value={message}
          onChange={({ target }) => setMessage(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
