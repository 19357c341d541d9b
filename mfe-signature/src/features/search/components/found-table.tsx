import type { ReactElement } from 'react';
import type { FoundDocument } from '@rubrica/shared/contracts';
import {
  Box,
  DataTable,
  DocumentStatusBadge,
  formatDate,
  Text,
  TextLink,
  type Column,
} from '@rubrica/shared/ui';
import { lookupPath } from '../../../lib/public-links';

type Row = FoundDocument & { key: string };

function ownPart({ signerStatus, status }: FoundDocument): string {
  if (signerStatus === 'signed') return 'Firmaste';
  if (signerStatus === 'declined') return 'Lo rechazaste';
  if (status !== 'open') return 'No firmaste';
  return signerStatus === 'waiting' ? 'Aún no es tu turno' : 'Falta tu firma';
}

const COLUMNS: Column<Row>[] = [
  {
    header: 'Documento',
    cell: ({ name, company, date, signatureId }) => (
      <Box wordBreak="break-word">
        {signatureId ? (
          <TextLink to={lookupPath('signature', signatureId)}>{name}</TextLink>
        ) : (
          <Text fontWeight="medium">{name}</Text>
        )}
        <Text color="fg.muted">{company}</Text>
        <Text hideFrom="sm" color="fg.muted">
          {formatDate(date)}
        </Text>
      </Box>
    ),
  },
  {
    header: 'Fecha',
    width: '1%',
    hideBelow: 'sm',
    cell: ({ date }) => (
      <Text color="fg.muted" whiteSpace="nowrap">
        {formatDate(date)}
      </Text>
    ),
  },
  {
    header: 'Estado',
    width: '1%',
    cell: (document) => (
      <>
        <DocumentStatusBadge status={document.status} />
        <Text mt="1" color="fg.muted" textStyle="xs" whiteSpace="nowrap">
          {ownPart(document)}
        </Text>
      </>
    ),
  },
];

export function FoundTable({ documents }: { documents: FoundDocument[] }): ReactElement {
  // A row has no id, since the list must not lead to the document.
  const rows = documents.map((document, position) => ({ ...document, key: String(position) }));
  return (
    <DataTable label="Tus documentos" columns={COLUMNS} rows={rows} rowKey={({ key }) => key} />
  );
}
