import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { saveFile } from '@rubrica/shared/api';
import type { Stamp } from '@rubrica/shared/contracts';
import { Command } from '@rubrica/shared/sending';
import {
  Anchor,
  Button,
  Card,
  CopyButton,
  DetailList,
  Flex,
  Stack,
  Text,
} from '@rubrica/shared/ui';
import { formatExactTime } from '../format-time';
import { Hash } from '../hash';
import { lookupPath, publicUrlOf, rootCertificateUrl } from '../public-links';

function fileNameOf({ id }: Stamp): string {
  return `sello-${id.slice(0, 8)}.tsr`;
}

function download(stamp: Stamp): void {
  const bytes = Uint8Array.from(atob(stamp.token), (letter) => letter.charCodeAt(0));
  saveFile(new Blob([bytes], { type: 'application/timestamp-reply' }), fileNameOf(stamp));
}

function OpensslHelp({ stamp }: { stamp: Stamp }): ReactElement {
  return (
    <Stack gap="3" pt="5" borderTopWidth="1px" textStyle="sm">
      <Text color="fg.muted">
        Para comprobarlo sin este servidor, guarda el sello junto a nuestro{' '}
        <Anchor href={rootCertificateUrl()} download="root.pem">
          certificado raíz (root.pem)
        </Anchor>
        , o al de la autoridad si es externa, y ejecuta:
      </Text>
      <Command>
        {`openssl ts -verify -digest ${stamp.hash} -in ${fileNameOf(stamp)} -CAfile root.pem`}
      </Command>
      <Text color="fg.muted">
        Con «-data» y el nombre de tu archivo en lugar de «-digest» y el hash, openssl lee el
        archivo mismo.
      </Text>
    </Stack>
  );
}

interface StampCardProps {
  stamp: Stamp;
  title: string;
  /** Also says how to check it with openssl. */
  hasHelp: boolean;
}

function StampCard({ stamp, title, hasHelp }: StampCardProps): ReactElement {
  const { id, time, issuer, trusted, hash } = stamp;
  const link = publicUrlOf(lookupPath('timestamp', id));

  return (
    <Card title={title}>
      <Stack gap="5" overflowWrap="anywhere">
        <DetailList
          details={[
            { label: 'Identificador', value: <Hash>{id}</Hash> },
            { label: 'Fecha y hora', value: <time dateTime={time}>{formatExactTime(time)}</time> },
            { label: 'Autoridad', value: trusted ? issuer : `${issuer} (no es de confianza)` },
            { label: 'SHA-256 del archivo', value: <Hash>{hash}</Hash> },
          ]}
        />
        <Flex wrap="wrap" direction={{ base: 'column', sm: 'row' }} gap="2">
          <Button icon={<Download />} onClick={() => download(stamp)}>
            Descargar sello (.tsr)
          </Button>
          <CopyButton value={link} successMessage="Enlace copiado">
            Copiar enlace público
          </CopyButton>
        </Flex>
        {hasHelp && <OpensslHelp stamp={stamp} />}
      </Stack>
    </Card>
  );
}

/** Oldest first, which is the one that proves most. */
export function StampCards({ stamps }: { stamps: Stamp[] }): ReactElement {
  return (
    <>
      {stamps.map((stamp, position) => (
        <StampCard
          key={stamp.id}
          stamp={stamp}
          title={`Sello de tiempo${stamps.length > 1 ? ` ${position + 1} de ${stamps.length}` : ''}`}
          hasHelp={position === 0}
        />
      ))}
    </>
  );
}
