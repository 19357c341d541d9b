import { ScanFace, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { identityApi, isApiError, useQuery } from '@rubrica/shared/api';
import { STANDING_WORDS, type ReportSummary } from '@rubrica/shared/contracts';
import { Box, Flex, IconButton, Text } from '@rubrica/shared/ui';

interface AttachedReportProps {
  id: string;
  onRemove: () => void;
}

/** A member who may send but not read reports sees its id alone. */
export function AttachedReport({ id, onRemove }: AttachedReportProps): ReactElement {
  const { data: report, error } = useQuery({
    queryKey: ['sending', 'report', id],
    queryFn: ({ signal }) =>
      identityApi.get<ReportSummary>('services/report', { params: { report: id }, signal }),
  });
  const isUnusable =
    isApiError(error, 'report_not_found', 'invalid_input') || report?.standing === 'invalidated';

  return (
    <Flex
      role="group"
      aria-label="Verificación adjunta"
      align="center"
      gap="3"
      p="3"
      borderWidth="1px"
      rounded="lg"
      bg="bg.subtle"
      textStyle="sm"
    >
      <Box color="brand.fg">
        <ScanFace size={20} />
      </Box>
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="medium">Verificación adjunta</Text>
        <Text>{report?.document.fields.name ?? `Folio ${id}`}</Text>
        {report && <Text color="fg.muted">{STANDING_WORDS[report.standing]}</Text>}
        {isUnusable ? (
          <Text role="alert" color="fg.error">
            No existe o se invalidó. Quítala para enviar.
          </Text>
        ) : (
          <Text mt="1" color="fg.muted" textStyle="xs">
            Al enviar, declaras que es de este firmante.
          </Text>
        )}
      </Box>
      <IconButton label="Quitar la verificación" icon={<X />} size="small" onClick={onRemove} />
    </Flex>
  );
}
