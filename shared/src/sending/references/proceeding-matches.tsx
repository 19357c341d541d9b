import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { ProceedingSummary } from '@rubrica/shared/contracts';
import { Box, Button, chakra, Notice, SkeletonRows, Text } from '@rubrica/shared/ui';
import { usePage } from '../../lists';
import { countOf } from '../count-of';
import { PROCEEDINGS } from './use-proceeding';

const SHOWN = 5;

export function describeProceeding({ numeroSolicitud, documentCount }: ProceedingSummary): string {
  const documents = countOf(documentCount, 'documento');
  return numeroSolicitud ? `Solicitud ${numeroSolicitud} · ${documents}` : documents;
}

interface ProceedingMatchesProps {
  search: string;
  onPick: (id: string) => void;
}

export function ProceedingMatches({ search, onPick }: ProceedingMatchesProps): ReactElement {
  const { data, error, refetch } = usePage<ProceedingSummary>(`${PROCEEDINGS}/list`, {
    search,
    take: SHOWN,
  });

  if (error) {
    const retry = (
      <Button variant="outline" size="small" onClick={() => void refetch()}>
        Reintentar
      </Button>
    );
    return (
      <Notice kind="error" action={retry}>
        {errorMessage(error)}
      </Notice>
    );
  }
  if (!data) return <SkeletonRows />;

  return (
    <Box textStyle="sm">
      <Text role="status" color="fg.muted">
        {data.total === 0 ? 'Ningún expediente coincide.' : countOf(data.total, 'expediente')}
        {data.total > SHOWN && '. Escribe más para acotar la búsqueda.'}
      </Text>
      {data.items.map((proceeding) => (
        <chakra.button
          key={proceeding.id}
          type="button"
          display="block"
          w="full"
          mt="1.5"
          px="3"
          py="2"
          borderWidth="1px"
          rounded="lg"
          textAlign="start"
          overflowWrap="anywhere"
          cursor="pointer"
          _hover={{ bg: 'brand.subtle' }}
          onClick={() => onPick(proceeding.id)}
        >
          <chakra.span display="block" fontWeight="medium">
            {proceeding.name}
          </chakra.span>
          <chakra.span color="fg.muted">{describeProceeding(proceeding)}</chakra.span>
        </chakra.button>
      ))}
    </Box>
  );
}
