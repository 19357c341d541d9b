import { useState, type ReactElement, type SubmitEvent } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import {
  canProveIdentity,
  checkPerson,
  defaultKinds,
  KycField,
  NOBODY,
  PersonFields,
  toPerson,
} from '@rubrica/shared/sending';
import { Button, Dialog, Notice, showAlert, Stack } from '@rubrica/shared/ui';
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
  // What the sender already said of the free place is where the form starts.
  const place = document.signers.find(({ status }) => status === 'unassigned');
  const [person, setPerson] = useState({
    ...NOBODY,
    name: place?.name ?? '',
    rfc: place?.rfc ?? '',
    curp: place?.curp ?? '',
    channel: place?.channel ?? NOBODY.channel,
  });
  const isKycFixed = Boolean(place?.kyc);
  const [requireKyc, setRequireKyc] = useState(isKycFixed);
  const [wasTried, setTried] = useState(false);
  const adding = useAddSigner(document.id);
  const kinds = place?.kinds ?? defaultKinds(document.type);
  const isProvable = canProveIdentity(kinds, requireKyc);
  const problems = checkPerson(person, document.signers, isProvable);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (Object.values(problems).some(Boolean) || adding.isPending) return;
    const onSuccess = (): void => {
      showAlert('success', 'Firmante agregado');
      onClose();
    };
    adding.mutate(
      { ...toPerson(person, isProvable), ...(requireKyc && { requireKyc }) },
      { onSuccess },
    );
  };

  return (
    <Dialog open size="md" onClose={onClose} {...text}>
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <PersonFields
            value={person}
            kinds={kinds}
            requireKyc={requireKyc}
            problems={problems}
            showsAllProblems={wasTried}
            onChange={(change) => setPerson({ ...person, ...change })}
          />
          {isKycFixed ? (
            <Notice kind="info">Este lugar pide verificar su identidad antes de firmar.</Notice>
          ) : (
            <KycField
              value={{ requireKyc }}
              onChange={(choice) => setRequireKyc(choice.requireKyc)}
            />
          )}
          {adding.error && <Notice kind="error">{errorMessage(adding.error)}</Notice>}
          <Button type="submit" loading={adding.isPending}>
            Invitar a firmar
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
