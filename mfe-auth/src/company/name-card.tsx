import { identityApi } from '@rubrica/shared/api';
import { companyProfileSchema, type Company } from '@rubrica/shared/contracts';
import { setCompany } from '@rubrica/shared/session';
import { Card, Field, Input, showAlert } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';

export function NameCard({ company }: { company: Company }): ReactElement {
  const form = useApiForm({
    schema: companyProfileSchema,
    defaultValues: { name: company.name },
    async send(input) {
      setCompany(await identityApi.put<Company>('company/profile', input));
      showAlert('success', 'Cambios guardados');
    },
  });

  return (
    <Card
      title="Datos de la empresa"
      description="Tus firmantes ven este nombre en los correos y al firmar."
    >
      <Form form={form} submitLabel="Guardar cambios" inline>
        <Field label="Nombre de la empresa" maxW="lg" error={form.formState.errors.name?.message}>
          <Input autoComplete="organization" {...form.register('name')} />
        </Field>
      </Form>
    </Card>
  );
}
