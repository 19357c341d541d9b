import { Eye } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DOCUMENT_TYPE_WORDS, type DocumentDetails } from '@rubrica/shared/contracts';
import { Box, Button, Card, Dialog, formatDateTime, Stack } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { Facts, type Fact } from '../../../lib/facts';
import { Hash } from '../../../lib/hash';
import { DownloadButton } from './download-button';
import { Preview } from './preview';
import { valueFact } from './value-fact';

function factsOf(document: DocumentDetails): Fact[] {
  const { fileName, pageCount, completedAt, status } = document;
  const awaitsConstancia =
    document.nom151 === 'pending' && (status === 'open' || status === 'sealing');
  return [
    ['Archivo', `${fileName} · ${countOf(pageCount, 'página')}`],
    ['Tipo', DOCUMENT_TYPE_WORDS[document.type]],
    ['Constancia NOM-151', awaitsConstancia && 'Se pedirá cuando se complete'],
    ['Completado', completedAt && formatDateTime(completedAt)],
    ...document.documentFields.map((field): Fact => {
      const [label, value] = valueFact(field);
      return [field.inPdf ? label : `${label} (no aparece en el PDF)`, value];
    }),
    ['SHA-256 del original', <Hash>{document.originalSha256}</Hash>],
    [
      status === 'completed' ? 'SHA-256 del PDF firmado' : 'SHA-256 de la versión actual',
      <Hash>{document.currentSha256}</Hash>,
    ],
  ];
}

export function FileCard({ document }: { document: DocumentDetails }): ReactElement {
  const [isPreviewing, setPreviewing] = useState(false);

  return (
    <Card title="Documento">
      <Stack gap="2">
        <Button variant="outline" icon={<Eye />} onClick={() => setPreviewing(true)}>
          Vista previa
        </Button>
        {document.status !== 'completed' && (
          <DownloadButton variant="outline" document={document} file="current">
            Descargar versión actual
          </DownloadButton>
        )}
        <DownloadButton variant="outline" document={document} file="original">
          Descargar original
        </DownloadButton>
      </Stack>
      <Facts mt="5" facts={factsOf(document)} />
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
