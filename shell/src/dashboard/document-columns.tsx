import type { DocumentSummary } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import {
  Box,
  DocumentStatusBadge,
  formatDate,
  Progress,
  Stack,
  Text,
  TextLink,
  type Column,
} from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { PATHS } from '../routing/paths';

function Name({ id, name, signers }: DocumentSummary): ReactElement {
  const path = PATHS.documentDetails(id);
  const people = signers.flatMap((signer) => signer.name ?? signer.email ?? []);
  return (
    <Box wordBreak="break-word">
      {hasRoute(path) ? (
        <TextLink to={path} color="fg">
          {name}
        </TextLink>
      ) : (
        <Text fontWeight="medium">{name}</Text>
      )}
      <Text lineClamp={1} color="fg.muted">
        {people.join(', ')}
      </Text>
    </Box>
  );
}

function Signatures({ name, signers }: DocumentSummary): ReactElement {
  const signed = signers.filter(({ status }) => status === 'signed').length;
  return (
    <Stack gap="1.5" w="24">
      <Text color="fg.muted">
        {signed} de {signers.length}
      </Text>
      <Progress label={`Firmas de ${name}`} value={signed / signers.length} />
    </Stack>
  );
}

export const DOCUMENT_COLUMNS: Column<DocumentSummary>[] = [
  { header: 'Documento', cell: (document) => <Name {...document} /> },
  { header: 'Estado', width: '1%', cell: ({ status }) => <DocumentStatusBadge status={status} /> },
  {
    header: 'Firmas',
    width: '1%',
    hideBelow: 'md',
    cell: (document) => <Signatures {...document} />,
  },
  {
    header: 'Creado',
    width: '1%',
    hideBelow: 'sm',
    cell: ({ createdAt }) => (
      <Text color="fg.muted" whiteSpace="nowrap">
        {formatDate(createdAt)}
      </Text>
    ),
  },
];
