import type { BulkRow } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import {
  DocumentStatusBadge,
  Flex,
  Stack,
  Text,
  TextLink,
  VisuallyHidden,
} from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { RowBadge } from '../status-badges';

export function RowResult({ row }: { row: BulkRow }): ReactElement {
  const { line, state, problems, document } = row;
  const path = document && `/advanced-signature/company/details/${document.id}`;
  return (
    <Stack gap="1.5">
      <Flex wrap="wrap" align="center" gap="2">
        <RowBadge state={state} />
        {document && <DocumentStatusBadge status={document.status} />}
        {path && hasRoute(path) && (
          <TextLink to={path} position="relative" py="0.5" whiteSpace="nowrap">
            Ver documento<VisuallyHidden> de la fila {line}</VisuallyHidden>
          </TextLink>
        )}
      </Flex>
      {problems.map(({ message }, at) => (
        <Text key={at} color="error.fg">
          {message}
        </Text>
      ))}
    </Stack>
  );
}
