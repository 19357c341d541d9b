import { getRegistry } from '@rubrica/shared/api';
import { loginSchema } from '@rubrica/shared/contracts';
import { login } from '@rubrica/shared/session';
import { Field, Input, PasswordInput, TextLink } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';
import { AccountPage } from './account-page';

/** Once there is a session, the shell's guard takes the visitor onward. */
export function LoginPage(): ReactElement {
  const form = useApiForm({
    schema: loginSchema,
    defaultValues: { email: '', password: '' },
    send: login,
    fieldOf: { user_not_found: 'email', wrong_password: 'password' },
  });
  const { errors } = form.formState;

  const invitation = getRegistry().installation.signupOpen && (
    <>
      ¿Aún no tienes cuenta? <TextLink to="/register">Regístrate</TextLink>
    </>
  );
  return (
    <AccountPage title="Inicia sesión" subtitle="Entra al panel de tu empresa." footer={invitation}>
      <Form form={form} submitLabel="Iniciar sesión">
        <Field label="Correo electrónico" error={errors.email?.message}>
          <Input type="email" autoComplete="username" {...form.register('email')} />
        </Field>
        <Field label="Contraseña" error={errors.password?.message}>
          <PasswordInput autoComplete="current-password" {...form.register('password')} />
        </Field>
        <TextLink to="/forgot-password" justifySelf="end" mt="-2" py="0.5" textStyle="sm">
          ¿Olvidaste tu contraseña?
        </TextLink>
      </Form>
    </AccountPage>
  );
}
