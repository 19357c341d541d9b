import type { ReactElement } from 'react';
import { NOT_OF_SAT, REVOCATION_WORDS, type SignerDetails } from '@rubrica/shared/contracts';
import { KIND_LABELS } from '@rubrica/shared/sending';
import { Box, CopyButton, Flex, Grid, Stack, Text, TextLink } from '@rubrica/shared/ui';
import { Facts, type Fact } from '../../../lib/facts';
import { Hash } from '../../../lib/hash';
import { lookupPath, publicUrlOf } from '../../../lib/public-links';
import { valueFact } from './value-fact';

type Signature = NonNullable<SignerDetails['signature']>;

function Identity({ title, facts }: { title: string; facts: Fact[] }): ReactElement {
  return (
    <Box role="group" aria-label={title} minW="0">
      <Text mb="2" fontWeight="semibold">
        {title}
      </Text>
      <Facts gap="2" facts={facts} />
    </Box>
  );
}

interface SignatureFactsProps {
  signer: SignerDetails;
  signature: Signature;
}

/** How someone signed. Only an e.firma proves an identity to set beside the invited one. */
export function SignatureFacts({ signer, signature }: SignatureFactsProps): ReactElement {
  const { id, kind, fiel, wallet } = signature;
  const path = lookupPath('signature', id);

  return (
    <Stack gap="4" p="4" rounded="lg" bg="bg.subtle" textStyle="sm">
      <Grid gap="4" templateColumns={{ md: '1fr 1fr' }}>
        <Facts facts={[['Método', KIND_LABELS[kind]]]} />
        <Facts facts={[['Folio de la firma', <Hash>{id}</Hash>]]} />
      </Grid>
      {signer.values.length > 0 && (
        <Box role="group" aria-label="Datos que llenó" pt="4" borderTopWidth="1px">
          <Text mb="2" fontWeight="semibold">
            Datos que llenó
          </Text>
          <Facts
            display="grid"
            gridTemplateColumns={{ md: '1fr 1fr' }}
            columnGap="4"
            facts={signer.values.map(valueFact)}
          />
        </Box>
      )}
      {wallet && (
        <Box py="4" borderYWidth="1px">
          <Facts facts={[['Dirección de la wallet', <Hash>{wallet}</Hash>]]} />
          <Text mt="2" color="fg.muted">
            Prueba que quien firmó controlaba esa llave, no su identidad. No se publicó nada en una
            blockchain.
          </Text>
        </Box>
      )}
      {fiel && (
        <Grid gap="4" templateColumns={{ md: '1fr 1fr' }} py="4" borderYWidth="1px">
          <Identity
            title="A quién invitaste"
            facts={[
              ['Nombre', signer.name ?? 'No indicado'],
              ['RFC', signer.rfc ?? 'No indicado'],
              ['CURP', signer.curp ?? 'No indicada'],
            ]}
          />
          <Identity
            title="Quién firmó, según su e.firma"
            facts={[
              ['Nombre', fiel.name],
              ['RFC', fiel.rfc],
              [fiel.representativeRfc ? 'CURP del representante' : 'CURP', fiel.curp],
              ['RFC del representante', fiel.representativeRfc],
              ['Número de serie', fiel.serial],
              ['Emitida por', fiel.issuedBySat ? fiel.issuer : `${fiel.issuer}, ${NOT_OF_SAT}`],
              ['Estado', REVOCATION_WORDS[fiel.revocation]],
            ]}
          />
        </Grid>
      )}
      <Flex wrap="wrap" align="center" gap="3">
        <CopyButton size="small" value={publicUrlOf(path)} successMessage="Enlace copiado">
          Copiar enlace público
        </CopyButton>
        <TextLink to={path} py="1">
          Ver registro público
        </TextLink>
      </Flex>
    </Stack>
  );
}
