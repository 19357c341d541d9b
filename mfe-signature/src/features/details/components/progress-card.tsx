import type { ReactElement } from 'react';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { Card, Progress, Stack, Text } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { Registration } from './registration';
import { ResendButton } from './resend-button';
import { SignerRow } from './signer-row';

interface ProgressCardProps {
  document: DocumentDetails;
  onCorrect: (signer: SignerDetails) => void;
}

export function ProgressCard({ document, onCorrect }: ProgressCardProps): ReactElement {
  const { signers, status, ordered, registrationOpen } = document;
  const signed = signers.filter((signer) => signer.status === 'signed').length;
  const pending = signers.filter((signer) => signer.status === 'pending').length;
  const isOpen = status === 'open';

  return (
    <Card
      title="Firmantes"
      flush
      actions={
        isOpen && pending > 1 && <ResendButton document={document}>Recordar a todos</ResendButton>
      }
    >
      <Stack gap="2" px={{ base: '4', md: '6' }} py="4">
        <Text role="status" textStyle="sm">
          {signed} de {countOf(signers.length, 'firma')}
          {ordered && ' · Firman en orden'}
        </Text>
        <Progress label="Firmas reunidas" value={signed / signers.length} />
      </Stack>
      <ul aria-label="Firmantes">
        {signers.map((signer, position) => (
          <SignerRow
            key={signer.id}
            document={document}
            signer={signer}
            number={position + 1}
            onCorrect={() => onCorrect(signer)}
          />
        ))}
      </ul>
      {isOpen && registrationOpen && <Registration document={document} />}
    </Card>
  );
}
