import type { ReactElement } from 'react';
import { NOT_OF_SAT, type PublicDocument, type Stamp } from '@rubrica/shared/contracts';
import { KIND_LABELS } from '@rubrica/shared/sending';
import { Badge, Card, Stack, TextLink } from '@rubrica/shared/ui';
import { formatExactTime } from '../../../lib/format-time';
import { Hash } from '../../../lib/hash';
import { Finding, Result, ResultCard } from '../../../lib/result-card';
import { StampCards } from '../../../lib/stamps/stamp-cards';
import { describeRecord } from './describe-record';

interface DocumentRecordProps {
  document: PublicDocument;
  stamps: Stamp[];
  fileName?: string;
}

export function DocumentRecord({ document, stamps, fileName }: DocumentRecordProps): ReactElement {
  const { tone, headline, findings } = describeRecord(document);

  return (
    <Result>
      <ResultCard tone={tone} headline={headline} subject={fileName}>
        {findings.map(({ title, text, tone }) => (
          <Finding key={title} tone={tone} title={title}>
            {text}
          </Finding>
        ))}
        <Finding tone="neutral" title="Hash de esta versión (SHA-256)">
          <Hash>{document.sha256}</Hash>
        </Finding>
        <Finding tone="neutral" title="Es el registro de esta instalación">
          <p>
            Un hash, un folio o un código QR se pueden copiar a otro documento. La prueba más fuerte
            es <TextLink to="?section=file">verificar el archivo mismo</TextLink>.
          </p>
        </Finding>
      </ResultCard>
      <Card title="Firmas" description="Ocultamos los nombres, y nunca mostramos el documento.">
        <Stack as="ol" gap="4">
          {document.signatures.map(({ name, kind, issuedBySat, time, isMatch }, position) => (
            <Finding key={position} tone="success" title={`${position + 1}. ${name}`}>
              <p>
                {KIND_LABELS[kind]}
                {issuedBySat === false && `, de ${NOT_OF_SAT}`}
              </p>
              <p>{formatExactTime(time)}</p>
              {isMatch && (
                <Badge tone="brand" mt="1">
                  La firma que buscaste
                </Badge>
              )}
            </Finding>
          ))}
        </Stack>
      </Card>
      <StampCards stamps={stamps} />
    </Result>
  );
}
