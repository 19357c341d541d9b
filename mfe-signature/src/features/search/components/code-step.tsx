import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { ApiError, errorMessage, getRegistry, useMutation } from '@rubrica/shared/api';
import { CODE_RULES } from '@rubrica/shared/contracts';
import { Button, Card, Field, Flex, Input, Notice, Stack, Text } from '@rubrica/shared/ui';
import { digitsOf, useSecondsUntil } from '@rubrica/shared/plain';
import { requestCode, verifyCode } from '../api/search-api';
import type { Search } from '../api/use-search';

interface CodeStepProps {
  search: Search;
  onChange: (search: Search) => void;
  onBack: () => void;
}

/** The server answers the same for every address, so this cannot promise that a mail is coming. */
function Whereabouts({ email }: { email: string }): ReactElement {
  if (!getRegistry().installation.sendsMail) {
    return (
      <Notice kind="warning" title="No se envió ningún correo">
        Esta instalación no tiene correo configurado. Si <strong>{email}</strong> tiene documentos,
        quien la administra encuentra el código en la carpeta «mail» de los datos del servidor.
      </Notice>
    );
  }
  return (
    <Text textStyle="sm">
      Si <strong>{email}</strong> tiene documentos aquí, le enviamos un código que dura{' '}
      {CODE_RULES.lifeMinutes} minutos. Búscalo también entre los no deseados.
    </Text>
  );
}

export function CodeStep({ search, onChange, onBack }: CodeStepProps): ReactElement {
  const { email, resendAt } = search;
  const [code, setCode] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const wait = useSecondsUntil(resendAt);
  const resending = useMutation({ mutationFn: () => requestCode(email) });
  const verifying = useMutation({
    async mutationFn() {
      if (code.length === CODE_RULES.digits) return verifyCode(email, code);
      throw new ApiError('code_invalid', `El código tiene ${CODE_RULES.digits} dígitos`);
    },
  });

  useEffect(() => input.current?.focus(), [resendAt, verifying.error]);

  const type = (text: string): void => {
    setCode(digitsOf(text));
    if (verifying.error) verifying.reset();
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (verifying.isPending) return;
    verifying.mutate(undefined, { onSuccess: (token) => onChange({ ...search, token }) });
  };

  const resend = (): void => {
    type('');
    resending.mutate(undefined, { onSuccess: (next) => onChange({ email, resendAt: next }) });
  };

  return (
    <Card maxW="lg" overflowWrap="anywhere">
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <Whereabouts email={email} />
          <Field
            label="Código de verificación"
            error={verifying.error ? errorMessage(verifying.error) : undefined}
          >
            <Input
              ref={input}
              inputMode="numeric"
              autoComplete="one-time-code"
              fontSize="xl"
              letterSpacing="0.3em"
              textAlign="center"
              value={code}
              onChange={({ target }) => type(target.value)}
              onPaste={(event) => {
                event.preventDefault();
                type(event.clipboardData.getData('text'));
              }}
            />
          </Field>
          {resending.error && <Notice kind="error">{errorMessage(resending.error)}</Notice>}
          <Button type="submit" loading={verifying.isPending}>
            Ver mis documentos
          </Button>
          <Flex wrap="wrap" justify="space-between" columnGap="4">
            <Button
              variant="text"
              px="0"
              loading={resending.isPending}
              disabled={wait > 0}
              onClick={resend}
            >
              {wait > 0 ? `Reenviar código en ${wait} s` : 'Reenviar código'}
            </Button>
            <Button variant="text" px="0" onClick={onBack}>
              Cambiar correo
            </Button>
          </Flex>
        </Stack>
      </form>
    </Card>
  );
}
