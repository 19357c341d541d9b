import { MessageCircle, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { Badge, Box, Button, CopyButton, Flex, Stack, Text } from '@rubrica/shared/ui';
import { signerName } from '../../../lib/signer-name';
import { whatsAppLink } from '../api/whatsapp-link';
import { ResendButton } from './resend-button';
import { SignatureFacts } from './signature-facts';
import { SignerIdentity } from './signer-identity';
import { signerState } from './signer-state';

interface SignerRowProps {
  document: DocumentDetails;
  signer: SignerDetails;
  /** From 1. */
  number: number;
  onCorrect: () => void;
}

function demandsOn({ kinds, rfc, curp }: SignerDetails): string {
  const keys = [kinds.includes('fiel') && 'e.firma', kinds.includes('block_chain') && 'wallet'];
  const demands = [
    !kinds.includes('graphic') && `Solo con ${keys.filter(Boolean).join(' o ')}`,
    rfc && `RFC ${rfc}`,
    curp && `CURP ${curp}`,
  ];
  return demands.filter(Boolean).join(' · ');
}

export function SignerRow({ document, signer, number, onCorrect }: SignerRowProps): ReactElement {
  const { label, tone, facts } = signerState(signer, document);
  const { name, email, phone, capacity, inviteUrl, status, signature } = signer;
  const title = signerName(signer) ?? `Firmante ${number}`;
  const contact = [capacity, email, phone].filter((fact) => fact && fact !== title).join(' · ');
  const canStillSign = document.status === 'open' && (status === 'pending' || status === 'waiting');

  return (
    <Stack
      as="li"
      aria-label={title}
      gap="3"
      px={{ base: '4', md: '6' }}
      py="4"
      borderTopWidth="1px"
    >
      <Flex align="flex-start" gap="3" textStyle="sm">
        <Box flex="1" minW="0" overflowWrap="anywhere">
          <Text fontWeight="semibold">{document.ordered ? `${number}. ${title}` : title}</Text>
          <Text color="fg.muted">{contact}</Text>
          {!signature && <Text color="fg.muted">{demandsOn(signer)}</Text>}
          <Text mt="1">{facts.join(' · ')}</Text>
        </Box>
        <Badge tone={tone}>{label}</Badge>
      </Flex>
      {signer.kyc && <SignerIdentity {...signer.kyc} />}
      {signature && <SignatureFacts signer={signer} signature={signature} />}
      {canStillSign && inviteUrl && (
        <Flex wrap="wrap" direction={{ base: 'column', sm: 'row' }} gap="2">
          <CopyButton size="small" value={inviteUrl} successMessage="Enlace copiado">
            Copiar enlace
          </CopyButton>
          <Button asChild variant="outline" size="small">
            <a
              href={whatsAppLink({ name, phone, inviteUrl }, document.name)}
              target="_blank"
              rel="noreferrer"
            >
              <MessageCircle />
              Compartir por WhatsApp
            </a>
          </Button>
          {status === 'pending' && (
            <ResendButton document={document} signer={signer}>
              {signer.inviteMail === 'none' ? 'Enviar invitación' : 'Reenviar'}
            </ResendButton>
          )}
          <Button variant="outline" size="small" icon={<Pencil />} onClick={onCorrect}>
            Corregir
          </Button>
        </Flex>
      )}
    </Stack>
  );
}
