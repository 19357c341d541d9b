import { useState, type ReactElement, type SubmitEvent } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { channelOf, checkPerson, NOBODY, PersonFields, toPerson } from '@rubrica/shared/sending';
import { Button, Dialog, Notice, showAlert, Stack } from '@rubrica/shared/ui';
import { useCorrectSigner } from '../api/actions';
import { effectsOf } from './correction-effects';

interface CorrectSignerDialogProps {
  document: DocumentDetails;
  signer: SignerDetails;
  onClose: () => void;
}

export function CorrectSignerDialog(props: CorrectSignerDialogProps): ReactElement {
  const { document, signer, onClose } = props;
  const [person, setPerson] = useState({
    ...NOBODY,
    name: signer.name ?? '',
    email: signer.email ?? '',
    phone: signer.phone ?? '',
    channel: signer.channel,
  });
  const [wasTried, setTried] = useState(false);
  const { mutate, isPending, error } = useCorrectSigner(document.id, signer.id);

  // Their own place stays in the list, so that a problem numbers the others as the page does.
  const others = document.signers.map((other) => (other.id === signer.id ? NOBODY : other));
  const problems = {
    ...checkPerson(person, others, false),
    ...(signer.name === null && { name: undefined }),
  };
  const { endsLink, invitation } = effectsOf(document, signer, person);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (Object.values(problems).some(Boolean) || isPending) return;
    const onSuccess = (): void => {
      showAlert('success', `Datos corregidos${endsLink ? '. El enlace anterior ya no sirve' : ''}`);
      onClose();
    };
    const { name, ...contact } = toPerson(person, false);
    // With its channel it is a whole contact, so an address that was emptied is removed.
    mutate({ ...contact, channel: channelOf(person), name: name || undefined }, { onSuccess });
  };

  return (
    <Dialog
      open
      size="md"
      title="Corregir firmante"
      description="Si cambias a dónde llega su invitación, su enlace cambia también. La corrección queda en la bitácora."
      onClose={onClose}
    >
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <PersonFields
            value={person}
            kinds={[]}
            problems={problems}
            showsAllProblems={wasTried}
            onChange={(change) => setPerson({ ...person, ...change })}
          />
          {endsLink && (
            <Notice kind="warning" title="El enlace anterior dejará de funcionar">
              También sus códigos, y se borrará lo que haya llenado.{' '}
              {signer.kyc?.reportId && 'Tendrá que verificar su identidad de nuevo. '}
              {invitation}
            </Notice>
          )}
          {!endsLink && invitation && <Notice>Conserva su enlace. {invitation}</Notice>}
          {error && <Notice kind="error">{errorMessage(error)}</Notice>}
          <Button type="submit" loading={isPending}>
            Guardar corrección
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
