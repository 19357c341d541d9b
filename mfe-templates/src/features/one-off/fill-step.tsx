import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CreatedDocument } from '@rubrica/shared/contracts';
import { useInstallation, useSendDocument } from '@rubrica/shared/sending';
import { Button, Stack } from '@rubrica/shared/ui';
import { FillForm } from '../filler/fill-form';
import type { Filling } from '../filler/filling';
import { toDocument } from '../filler/to-request';

interface FillStepProps {
  file: File;
  filling: Filling;
  onChange: (filling: Filling) => void;
  onBack: () => void;
  onSent: (created: CreatedDocument) => void;
}

export function FillStep(props: FillStepProps): ReactElement {
  const { file, filling, onChange, onBack, onSent } = props;
  const { nom151Provider } = useInstallation();
  const sending = useSendDocument(onSent);

  return (
    <Stack gap="3">
      <Button
        variant="text"
        size="small"
        alignSelf="flex-start"
        px="0"
        icon={<ArrowLeft />}
        disabled={sending.fraction !== null}
        onClick={onBack}
      >
        Volver a los campos
      </Button>
      <FillForm
        filling={filling}
        sending={sending}
        onChange={onChange}
        onSend={() => sending.start({ file, request: toDocument(filling, nom151Provider) })}
      />
    </Stack>
  );
}
