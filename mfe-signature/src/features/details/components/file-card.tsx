import { Eye } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Box, Button, Card, Dialog, formatDateTime, Stack } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { Hash } from '../../../lib/hash';
import { DownloadButton } from './download-button';
import { Preview } from './preview';

type Fact = [label: string, value: ReactElement | string | null];

function factsOf(document: DocumentDetails): Fact[] {
  const { fileName, pageCount, completedAt, expiresAt, status } = document;
  const facts: Fact[] = [
    ['Archivo', `${fileName} · ${countOf(pageCount, 'página')}`],
    ['Completado', completedAt && formatDateTime(completedAt)],
    ['Plazo para firmar', expiresAt && formatDateTime(expiresAt)],
    ['Número de solicitud', document.numeroSolicitud],
    ['Referencia', document.externalId],
    ...document.documentFields.map(({ key, value, inPdf }): Fact => [
      inPdf ? key : `${key} (no aparece en el PDF)`,
      value,
    ]),
    ['SHA-256 del original', <Hash>{document.originalSha256}</Hash>],
    [
      status === 'completed' ? 'SHA-256 del PDF firmado' : 'SHA-256 de la versión actual',
      <Hash>{document.currentSha256}</Hash>,
    ],
  ];
  return facts.filter(([, value]) => value);
}

export function FileCard({ document }: { document: DocumentDetails }): ReactElement {
  const [isPreviewing, setPreviewing] = useState(false);

  return (
    <Card title="Documento" gridArea="file">
      <Stack gap="2">
        <Button variant="outline" icon={<Eye />} onClick={() => setPreviewing(true)}>
          Vista previa
        </Button>
        {document.status !== 'completed' && (
          <DownloadButton variant="outline" document={document} version="current">
            Descargar versión actual
          </DownloadButton>
        )}
        <DownloadButton variant="outline" document={document} version="original">
          Descargar original
        </DownloadButton>
      </Stack>
      <Stack as="dl" gap="3" mt="5" textStyle="sm" overflowWrap="anywhere">
        {factsOf(document).map(([label, value], position) => (
          <div key={position}>
            <Box as="dt" color="fg.muted">
              {label}
            </Box>
            <dd>{value}</dd>
          </div>
        ))}
      </Stack>
      <Dialog
        open={isPreviewing}
        size="2xl"
        title="Vista previa"
        onClose={() => setPreviewing(false)}
      >
        <Box h="72vh" mx={{ base: '-4', sm: '0' }} borderWidth="1px" rounded="lg" overflow="hidden">
          <Preview document={document} />
        </Box>
      </Dialog>
    </Card>
  );
}
