import { FolderMinus, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentSummary } from '@rubrica/shared/contracts';
import {
  Badge,
  Box,
  DocumentStatusBadge,
  Flex,
  IconButton,
  Text,
  TextLink,
} from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { detailsPath } from '../../../lib/paths';
import { describeStanding } from './describe-standing';

interface DocumentRowProps {
  document: DocumentSummary;
  onDetach: () => void;
}

export function DocumentRow({ document, onDetach }: DocumentRowProps): ReactElement {
  const { id, name, status, signers, hasUndelivered } = document;
  const signed = signers.filter((signer) => signer.status === 'signed').length;

  return (
    <Flex
      as="li"
      aria-label={name}
      align="flex-start"
      gap="3"
      px={{ base: '4', md: '6' }}
      py="4"
      textStyle="sm"
      _notFirst={{ borderTopWidth: '1px' }}
    >
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <TextLink to={detailsPath(id)} color="fg">
          {name}
        </TextLink>
        <Text color="fg.muted">{describeStanding(document)}</Text>
        <Flex wrap="wrap" align="center" gap="2" mt="2">
          <DocumentStatusBadge status={status} />
          {hasUndelivered && (
            <Badge tone="warning">
              <TriangleAlert size={12} />
              Mensaje sin entregar
            </Badge>
          )}
          <Text color="fg.muted" textStyle="xs">
            {signed} de {countOf(signers.length, 'firma')}
          </Text>
        </Flex>
      </Box>
      <IconButton
        label="Quitar del expediente"
        icon={<FolderMinus />}
        size="small"
        onClick={onDetach}
      />
    </Flex>
  );
}
