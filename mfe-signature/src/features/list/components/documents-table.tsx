import type { ReactElement } from 'react';
import type { DocumentSummary } from '@rubrica/shared/contracts';
import {
  DataTable,
  DocumentStatusBadge,
  formatDateTime,
  Stack,
  Text,
  TextLink,
  type Column,
} from '@rubrica/shared/ui';
import { detailsPath } from '../../../lib/paths';

function signerNames({ signers }: DocumentSummary): string {
  return signers.map(({ name, email }) => name ?? email ?? 'Sin asignar').join(', ');
}

function signedShare({ signers }: DocumentSummary): string {
  return `${signers.filter(({ status }) => status === 'signed').length} de ${signers.length}`;
}

const COLUMNS: Column<DocumentSummary>[] = [
  {
    header: 'Documento',
    cell: (document) => (
      <Stack gap="0.5" overflowWrap="anywhere">
        <TextLink to={detailsPath(document.id)} color="fg" minH="6">
          {document.name}
        </TextLink>
        <Text color="fg.muted" lineClamp={1}>
          {signerNames(document)}
        </Text>
      </Stack>
    ),
  },
  { header: 'Firmas', width: '28', hideBelow: 'md', cell: signedShare },
  {
    header: 'Creado',
    width: '56',
    hideBelow: 'lg',
    cell: ({ createdAt }) => <Text color="fg.muted">{formatDateTime(createdAt)}</Text>,
  },
  { header: 'Estado', width: '28', cell: ({ status }) => <DocumentStatusBadge status={status} /> },
];

export function DocumentsTable({ documents }: { documents: DocumentSummary[] }): ReactElement {
  return (
    <DataTable label="Documentos" columns={COLUMNS} rows={documents} rowKey={({ id }) => id} />
  );
}
