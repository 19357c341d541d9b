import { useState, type ReactElement } from 'react';
import { identityApi, useMutation, useQueryClient } from '@rubrica/shared/api';
import { stepSchema, type NewReportInput, type StartedReport } from '@rubrica/shared/contracts';
import { CodeStepsNotice, useIdempotencyKey } from '@rubrica/shared/sending';
import { useSession } from '@rubrica/shared/session';
import { ButtonLink, Checkbox, Field, Grid, Input, Notice } from '@rubrica/shared/ui';
import { FormDialog } from '../../lib/form-dialog';
import { LinkDialog } from '../../lib/link-dialog';
import { reportPath } from '../../lib/paths';
import { REPORT_LIST_KEY } from '../../lib/report-list';
import { StepChoices } from '../../lib/step-choices';
import { checkDraft, type Draft } from './check-draft';

export function NewReportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const usual = useSession(({ company }) => company?.steps) ?? [];
  const [draft, setDraft] = useState<Draft>({
    steps: usual,
    email: '',
    phone: '',
    externalId: '',
    sendLink: true,
  });
  const [hasTried, setTried] = useState(false);
  const [queries, keyFor] = [useQueryClient(), useIdempotencyKey()];
  const request = useMutation({
    mutationFn: (input: NewReportInput) =>
      identityApi.post<StartedReport>('services/report', input, { headers: keyFor(draft) }),
    onSuccess: () => void queries.invalidateQueries({ queryKey: REPORT_LIST_KEY }),
  });

  if (request.data) {
    const toReport = (
      <ButtonLink variant="outline" to={reportPath(request.data.id)}>
        Ver reporte
      </ButtonLink>
    );
    return <LinkDialog started={request.data} onClose={onClose} action={toReport} />;
  }

  const { steps, email, phone, externalId, sendLink } = draft;
  const { input, problems } = checkDraft(draft);
  const shown = hasTried ? problems : {};
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const hasAddress = `${email}${phone}`.trim() !== '';

  return (
    <FormDialog
      title="Nueva verificación"
      description="Obtendrás un enlace con el que la persona se verifica desde su teléfono o su computadora."
      submitLabel="Crear enlace"
      request={request}
      onSubmit={() => (input ? request.mutate(input) : setTried(true))}
      onClose={onClose}
    >
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        <Field label="Correo electrónico (opcional)" error={shown.email}>
          <Input
            type="email"
            autoComplete="off"
            value={email}
            onChange={({ target }) => change({ email: target.value })}
          />
        </Field>
        <Field label="Teléfono celular (opcional)" error={shown.phone}>
          <Input
            type="tel"
            autoComplete="off"
            value={phone}
            onChange={({ target }) => change({ phone: target.value })}
          />
        </Field>
      </Grid>
      <Checkbox
        checked={sendLink && hasAddress}
        disabled={!hasAddress}
        hint="A su correo o, si no lo escribes, por SMS."
        onChange={({ target }) => change({ sendLink: target.checked })}
      >
        Enviarle el enlace
      </Checkbox>
      <Field
        label="Tu referencia (opcional)"
        hint="Para buscarlo después, como un número de cliente."
      >
        <Input
          maxLength={200}
          value={externalId}
          onChange={({ target }) => change({ externalId: target.value })}
        />
      </Field>
      <StepChoices
        legend="Pasos"
        offered={[...new Set([...usual, ...stepSchema.options])]}
        chosen={steps}
        error={shown.steps}
        onChange={(chosen) => change({ steps: chosen })}
      />
      {steps.length > 0 && !(steps.includes('id') && steps.includes('liveness')) && (
        <Notice kind="warning">
          Sin identificación y prueba de vida, el reporte no verifica la identidad ni sirve para
          firmar.
        </Notice>
      )}
      <CodeStepsNotice steps={steps} />
    </FormDialog>
  );
}
