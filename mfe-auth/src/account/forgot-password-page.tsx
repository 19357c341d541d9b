import { getRegistry, identityApi } from '@rubrica/shared/api';
import { forgotPasswordSchema } from '@rubrica/shared/contracts';
import { Field, Input, Notice, TextLink } from '@rubrica/shared/ui';
import { useState, type ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';
import { AccountPage } from './account-page';

/** The server answers the same for every address, so neither message says that the account exists. */
function Outcome({ email }: { email: string }): ReactElement {
  if (getRegistry().installation.sendsMail) {
    return (
      <Notice kind="success" title="Revisa tu correo">
        Si existe una cuenta con {email}, recibirás un enlace para elegir una contraseña nueva.
      </Notice>
    );
  }
  return (
    <Notice kind="warning" title="No se envió ningún correo">
      Esta instalación no tiene servidor de correo. Si existe una cuenta con {email}, quien la
      administra encontrará el mensaje con el enlace en la carpeta de datos (<code>mail</code>) o en
      la consola del servidor.
    </Notice>
  );
}

export function ForgotPasswordPage(): ReactElement {
  const [askedFor, setAskedFor] = useState<string | null>(null);
  const form = useApiForm({
    schema: forgotPasswordSchema,
    defaultValues: { email: '' },
    async send(input) {
      setAskedFor(null);
      await identityApi.post('user/password/forgot', input, { token: null });
      setAskedFor(input.email);
    },
  });

  return (
    <AccountPage
      title="Recupera tu contraseña"
      subtitle="Escribe el correo de tu cuenta para obtener un enlace de recuperación."
      footer={<TextLink to="/">Volver al inicio</TextLink>}
    >
      {askedFor && <Outcome email={askedFor} />}
      <Form form={form} submitLabel="Solicitar enlace">
        <Field label="Correo electrónico" error={form.formState.errors.email?.message}>
          <Input type="email" autoComplete="username" {...form.register('email')} />
        </Field>
      </Form>
    </AccountPage>
  );
}
