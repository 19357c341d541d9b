import { getRegistry } from '@rubrica/shared/api';
import { ERRORS, registerSchema } from '@rubrica/shared/contracts';
import { registerAccount } from '@rubrica/shared/session';
import { Field, Grid, Input, Notice, PasswordInput, TextLink } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';
import { AccountPage } from './account-page';

function RegisterForm(): ReactElement {
  const form = useApiForm({
    schema: registerSchema,
    defaultValues: { name: '', last_name: '', email: '', password: '' },
    send: registerAccount,
    fieldOf: { email_taken: 'email' },
  });
  const { errors } = form.formState;

  return (
    <Form form={form} submitLabel="Crear cuenta">
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap={{ base: '5', sm: '4' }}>
        <Field label="Nombre" error={errors.name?.message}>
          <Input autoComplete="given-name" {...form.register('name')} />
        </Field>
        <Field label="Apellidos" error={errors.last_name?.message}>
          <Input autoComplete="family-name" {...form.register('last_name')} />
        </Field>
      </Grid>
      <Field label="Correo electrónico" error={errors.email?.message}>
        <Input type="email" autoComplete="username" {...form.register('email')} />
      </Field>
      <Field label="Contraseña" hint="Mínimo 8 caracteres." error={errors.password?.message}>
        <PasswordInput autoComplete="new-password" {...form.register('password')} />
      </Field>
    </Form>
  );
}

export function RegisterPage(): ReactElement {
  const { signupOpen } = getRegistry().installation;
  const [, closedMessage] = ERRORS.signup_closed;
  return (
    <AccountPage
      title="Crea tu cuenta"
      subtitle={signupOpen && 'Después registrarás tu empresa y podrás enviar documentos a firma.'}
      footer={
        <>
          ¿Ya tienes cuenta? <TextLink to="/">Inicia sesión</TextLink>
        </>
      }
    >
      {signupOpen ? (
        <RegisterForm />
      ) : (
        <Notice title={closedMessage}>Pide acceso a quien la administra.</Notice>
      )}
    </AccountPage>
  );
}
