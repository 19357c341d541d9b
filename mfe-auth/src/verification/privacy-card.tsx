import { errorMessage, identityApi, useQuery, useQueryClient } from '@rubrica/shared/api';
import { kycSettingsSchema, type KycSettings } from '@rubrica/shared/contracts';
import { Card, Field, Input, showAlert, SkeletonRows, StatePanel } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';

const PATH = 'company/kyc';

function PrivacyForm({ saved }: { saved: KycSettings }): ReactElement {
  const queries = useQueryClient();
  const form = useApiForm({
    schema: kycSettingsSchema,
    defaultValues: saved,
    async send(input) {
      queries.setQueryData([PATH], await identityApi.put<KycSettings>(PATH, input));
      showAlert('success', 'Privacidad guardada');
    },
  });
  const { errors } = form.formState;

  return (
    <Form form={form} submitLabel="Guardar privacidad" inline>
      <Field
        label="Dirección de tu aviso de privacidad"
        hint="La persona siempre acepta un aviso corto a nombre de tu empresa, que no es asesoría legal. Si escribes una dirección, enlaza a tu aviso integral."
        error={errors.privacyNoticeUrl?.message}
        maxW="2xl"
      >
        <Input
          type="url"
          placeholder="https://tu.mx/privacidad"
          {...form.register('privacyNoticeUrl', {
            setValueAs: (url: string | null) => url?.trim() || null,
          })}
        />
      </Field>
      <Field
        label="Años de conservación"
        hint="Un reporte que respalda una firma no se puede borrar durante este plazo, contado desde la firma: solo se oculta."
        error={errors.retentionYears && 'Escribe un número de años, de 1 a 30'}
        maxW="2xl"
      >
        <Input
          type="number"
          min={1}
          max={30}
          w="28"
          {...form.register('retentionYears', { valueAsNumber: true })}
        />
      </Field>
    </Form>
  );
}

export function PrivacyCard(): ReactElement {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [PATH],
    queryFn: ({ signal }) => identityApi.get<KycSettings>(PATH, { signal }),
  });

  function content(): ReactElement {
    if (data) return <PrivacyForm saved={data} />;
    if (!error) return <SkeletonRows />;
    const action = { onClick: () => void refetch(), loading: isFetching };
    return (
      <StatePanel state="error" headingAs="h3" description={errorMessage(error)} action={action} />
    );
  }

  return (
    <Card title="Privacidad" description="Lo que la persona acepta antes de empezar.">
      {content()}
    </Card>
  );
}
