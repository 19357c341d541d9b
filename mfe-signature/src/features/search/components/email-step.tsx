import { useState, type ReactElement, type SubmitEvent } from 'react';
import { errorMessage, useMutation } from '@rubrica/shared/api';
import { isEmail, isPhone, normalizeEmail, normalizePhone } from '@rubrica/shared/contracts';
import { Button, Card, Field, Input, Notice, Stack, Text } from '@rubrica/shared/ui';
import { requestCode } from '../api/search-api';
import type { Search } from '../api/use-search';

interface EmailStepProps {
  initialEmail: string;
  onAsked: (search: Search) => void;
}

export function EmailStep({ initialEmail, onAsked }: EmailStepProps): ReactElement {
  const [typed, setTyped] = useState(initialEmail);
  const [wasTried, setTried] = useState(false);
  const { mutate, isPending, error } = useMutation({ mutationFn: requestCode });
  const email = normalizeEmail(typed);
  const problem = isPhone(normalizePhone(typed))
    ? 'Aquí se busca por correo, no por teléfono'
    : 'Escribe un correo válido';

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (!isEmail(email) || isPending) return;
    mutate(email, { onSuccess: (resendAt) => onAsked({ email, resendAt }) });
  };

  return (
    <Card maxW="lg">
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <Field
            label="Correo electrónico"
            hint="Con un código confirmamos que es tuyo, para que nadie más vea tu lista."
            error={wasTried && !isEmail(email) ? problem : undefined}
          >
            <Input
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
              autoFocus={initialEmail !== ''}
              spellCheck={false}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          {error && <Notice kind="error">{errorMessage(error)}</Notice>}
          <Button type="submit" loading={isPending}>
            Enviar código
          </Button>
          <Text color="fg.muted" textStyle="sm">
            ¿Te invitaron solo con tu teléfono? Esos documentos no aparecen aquí: abre el enlace del
            SMS o del mensaje de WhatsApp, o pídeselo a quien te lo envió.
          </Text>
        </Stack>
      </form>
    </Card>
  );
}
