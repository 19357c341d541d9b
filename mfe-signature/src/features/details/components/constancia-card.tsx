import { Stamp, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { useInstallation } from '@rubrica/shared/sending';
import { Badge, Button, Card, DetailList, Flex, Notice, Stack, Text } from '@rubrica/shared/ui';
import { formatExactTime } from '../../../lib/format-time';
import { useRequestConstancia } from '../api/actions';
import { constanciaState } from './constancia-state';
import { DownloadButton } from './download-button';
import { UploadConstanciaDialog } from './upload-constancia-dialog';

export function ConstanciaCard({ document }: { document: DocumentDetails }): ReactElement {
  const { nom151Provider } = useInstallation();
  const [isUploading, setUploading] = useState(false);
  const asking = useRequestConstancia(document.id);
  const { state, label, tone, text, problem } = constanciaState(document, nom151Provider);
  const { constancia } = document;
  const isIssued = state === 'issued';

  return (
    <Card
      as="section"
      aria-label="Constancia NOM-151"
      title="Constancia NOM-151"
      actions={<Badge tone={tone}>{label}</Badge>}
    >
      <Stack gap="4" textStyle="sm" overflowWrap="anywhere">
        <Text role="status">{text}</Text>
        {problem && <Notice kind="warning">{problem}</Notice>}
        {constancia && (
          <DetailList
            details={[
              {
                label: isIssued ? 'Emitida por' : 'Dice emitirlo',
                value: constancia.issuer ?? 'No trae su certificado',
              },
              {
                label: isIssued ? 'Fecha y hora' : 'Fecha que declara',
                value: formatExactTime(constancia.time),
              },
              {
                label: 'Origen',
                value: constancia.source === 'upload' ? 'La subió tu empresa' : 'El proveedor',
              },
            ]}
          />
        )}
        {asking.error && !isIssued && <Notice kind="error">{errorMessage(asking.error)}</Notice>}
        <Flex wrap="wrap" direction={{ base: 'column', sm: 'row' }} gap="2">
          {nom151Provider && !isIssued && state !== 'pending' && (
            <Button
              size="small"
              icon={<Stamp />}
              loading={asking.isPending}
              onClick={() => asking.mutate()}
            >
              Solicitar constancia
            </Button>
          )}
          {!isIssued && (
            <Button
              variant="outline"
              size="small"
              icon={<Upload />}
              onClick={() => setUploading(true)}
            >
              Subir constancia
            </Button>
          )}
          {constancia && (
            <DownloadButton
              variant="outline"
              size="small"
              document={document}
              file={isIssued ? 'constancia' : 'token'}
            >
              {isIssued ? 'Descargar constancia' : 'Descargar sello recibido'}
            </DownloadButton>
          )}
        </Flex>
      </Stack>
      {isUploading && (
        <UploadConstanciaDialog document={document} onClose={() => setUploading(false)} />
      )}
    </Card>
  );
}
