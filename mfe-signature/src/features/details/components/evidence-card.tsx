import type { ReactElement } from 'react';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Box, Card, Flex, Stack, Text } from '@rubrica/shared/ui';
import { DownloadButton } from './download-button';

const FILES = [
  {
    file: 'sheet',
    title: 'Hoja de evidencia',
    text: 'Un PDF sellado que dice quién firmó, cómo, cuándo y desde dónde.',
    label: 'Descargar hoja',
  },
  {
    file: 'xml',
    title: 'Certificado XML',
    text: 'Los mismos datos, firmados, para que los lea otro sistema.',
    label: 'Descargar XML',
  },
  {
    file: 'zip',
    title: 'Paquete completo',
    text: 'Todo lo anterior, los PDF, los sellos, la bitácora y cómo comprobarlos.',
    label: 'Descargar ZIP',
  },
] as const;

export function EvidenceCard({ document }: { document: DocumentDetails }): ReactElement {
  return (
    <Card
      title="Evidencia"
      description="Un perito puede comprobarla con herramientas estándar, sin este servidor."
    >
      <Stack as="ul" gap="4">
        {FILES.map(({ file, title, text, label }) => (
          <Flex as="li" key={file} wrap="wrap" align="center" columnGap="4" rowGap="2">
            <Box flex="1 1 14rem" textStyle="sm">
              <Text fontWeight="medium">{title}</Text>
              <Text color="fg.muted">{text}</Text>
            </Box>
            <DownloadButton variant="outline" size="small" w="44" document={document} file={file}>
              {label}
            </DownloadButton>
          </Flex>
        ))}
      </Stack>
    </Card>
  );
}
