import { decodeToken, errorMessage, identityApi, isApiError, useQuery } from '@rubrica/shared/api';
import { resetPasswordSchema } from '@rubrica/shared/contracts';
import { resetPassword } from '@rubrica/shared/session';
import {
  Field,
  PasswordInput,
  showAlert,
  SkeletonRows,
  StatePanel,
  TextLink,
  useDocumentTitle,
  useNavigate,
  useSearchParams,
} from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Form } from '../forms/form';
import { useApiForm } from '../forms/use-api-form';
import { AccountPage } from './account-page';

function UnusableLink({
  title,
  description,
}: {
  title: string;
  description: string;
}): ReactElement {
  const navigate = useNavigate();
  useDocumentTitle(title);
  return (
    <StatePanel
      state="error"
      headingAs="h1"
      title={title}
      description={description}
      action={{ label: 'Volver al inicio', icon: 'navigate', onClick: () => void navigate('/') }}
    >
      <TextLink to="/forgot-password" textStyle="sm">
        Solicitar otro enlace
      </TextLink>
    </StatePanel>
  );
}

function NewPasswordForm({ token, email }: { token: string; email: string }): ReactElement {
  const form = useApiForm({
    schema: resetPasswordSchema,
    defaultValues: { token, password: '' },
    async send(input) {
      await resetPassword(input);
      showAlert('success', 'Contraseña actualizada');
    },
  });

  return (
    <AccountPage
      title="Elige una contraseña nueva"
      subtitle={`Para ${email}. Al guardarla se cerrarán tus otras sesiones.`}
      footer={<TextLink to="/">Volver al inicio</TextLink>}
    >
      <Form form={form} submitLabel="Guardar contraseña">
        {/* Tells a password manager which account the new password belongs to. */}
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        <Field
          label="Contraseña nueva"
          hint="Mínimo 8 caracteres."
          error={form.formState.errors.password?.message}
        >
          <PasswordInput autoComplete="new-password" {...form.register('password')} />
        </Field>
      </Form>
    </AccountPage>
  );
}

function CheckedLink({ token }: { token: string }): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: ['password-reset', token],
    queryFn: () =>
      identityApi.post<{ email: string }>('user/password/validate', { token }, { token: null }),
    staleTime: Infinity,
    gcTime: 0,
  });

  if (data) return <NewPasswordForm token={token} email={data.email} />;
  if (!error) return <SkeletonRows rows={3} />;
  if (isApiError(error, 'reset_invalid')) {
    return <UnusableLink title="Token inválido" description={error.message} />;
  }
  return (
    <StatePanel
      state="error"
      headingAs="h1"
      description={errorMessage(error)}
      action={{ onClick: () => void refetch() }}
    />
  );
}

export function ResetPasswordPage(): ReactElement {
  const [params] = useSearchParams();
  const token = params.get('token');
  const advice = 'Abre el enlace completo, tal como aparece en el correo.';

  if (!token) return <UnusableLink title="No hay token proporcionado" description={advice} />;
  if (!decodeToken(token)) return <UnusableLink title="Token inválido" description={advice} />;
  return <CheckedLink token={token} />;
}
