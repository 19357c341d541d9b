import { errorMessage } from '@rubrica/shared/api';
import type { Bulk } from '@rubrica/shared/contracts';
import { countOf } from '@rubrica/shared/sending';
import { Box, Button, Flex, Text } from '@rubrica/shared/ui';
import { RotateCw, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlanEditor } from '../../api/use-plan';
import { formatCount } from '../../counts';

interface SendBarProps {
  bulk: Bulk;
  editor: PlanEditor;
  hasTemplate: boolean;
  onSend: () => void;
}

function summaryOf({ counts, mappingProblems }: Bulk): string {
  if (mappingProblems.length > 0) return 'Falta relacionar columnas';
  const ready = countOf(counts.ready, 'fila lista', 'filas listas');
  return counts.invalid === 0 ? ready : `${ready} · ${formatCount(counts.invalid)} con problemas`;
}

export function SendBar({ bulk, editor, hasTemplate, onSend }: SendBarProps): ReactElement {
  const { isSaved, error, change } = editor;
  const { ready } = bulk.counts;

  return (
    <Flex
      position="sticky"
      bottom="0"
      zIndex="docked"
      wrap="wrap"
      align="center"
      justify="space-between"
      columnGap="4"
      rowGap="2"
      px={{ base: '4', md: '6' }}
      py="3"
      borderWidth="1px"
      rounded="xl"
      bg="bg.panel"
      boxShadow="md"
    >
      <Box role="status" flex="999 1 14rem" textStyle="sm">
        <Text fontWeight="semibold" color={error ? 'error.fg' : undefined}>
          {error
            ? 'No guardamos tu último cambio'
            : isSaved
              ? summaryOf(bulk)
              : 'Guardando y revisando las filas...'}
        </Text>
        <Text color="fg.muted" display={error ? undefined : { base: 'none', md: 'block' }}>
          {error
            ? errorMessage(error)
            : 'Tus cambios se guardan solos. El borrador dura una semana.'}
        </Text>
      </Box>
      {error ? (
        <Button flex="1 0 auto" variant="outline" icon={<RotateCw />} onClick={() => change({})}>
          Guardar de nuevo
        </Button>
      ) : (
        <Button
          flex="1 0 auto"
          icon={<Send />}
          disabled={!isSaved || !hasTemplate || ready === 0}
          onClick={onSend}
        >
          Enviar {ready > 0 && countOf(ready, 'documento')}
        </Button>
      )}
    </Flex>
  );
}
