import { useState, type ReactElement, type SubmitEvent } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import { normalizeEmail, normalizeLine, type DocumentDetails } from '@rubrica/shared/contracts';
import { Button, Dialog, Field, Input, Notice, showAlert, Stack } from '@rubrica/shared/ui';
import { checkIdentity, toIdentity } from '../../../lib/check-identity';
import { checkPerson } from '../../../lib/check-person';
import { IdentityFields } from '../../../lib/identity-fields';
import { useAddSigner } from '../api/actions';

interface AddSignerDialogProps {
  document: DocumentDetails;
  title: string;
  description: string;
  onClose: () => void;
}

export function AddSignerDialog({
  document,
  onClose,
  ...text
}: AddSignerDialogProps): ReactElement {
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const [identity, setIdentity] = useState({ rfc: '', curp: '' });
  const [wasTried, setTried] = useState(false);
  const adding = useAddSigner(document.id);
  const problems = {
    ...checkPerson({ name, email }, document.signers),
    ...checkIdentity(identity),
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (Object.values(problems).some(Boolean) || adding.isPending) return;
    const onSuccess = (): void => {
      showAlert('success', 'Firmante agregado');
      onClose();
    };
    const person = { name: normalizeLine(name), email: normalizeEmail(email) };
    adding.mutate({ ...person, ...toIdentity(identity) }, { onSuccess });
  };

  return (
    <Dialog open size="md" onClose={onClose} {...text}>
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <Field label="Nombre completo" error={wasTried ? problems.name : undefined}>
            <Input maxLength={150} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <Field label="Correo electrónico" error={wasTried ? problems.email : undefined}>
            <Input
              inputMode="email"
              autoCapitalize="none"
              value={email}
              onChange={({ target }) => setEmail(target.value)}
            />
          </Field>
          <IdentityFields
            value={identity}
            problems={problems}
            showsAllProblems={wasTried}
            onChange={(change) => setIdentity({ ...identity, ...change })}
          />
          {adding.error && <Notice kind="error">{errorMessage(adding.error)}</Notice>}
          <Button type="submit" loading={adding.isPending}>
            Invitar a firmar
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
