import { FolderOpen, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Box, Field, Flex, IconButton, Input, Stack, Text } from '@rubrica/shared/ui';
import { SearchBox } from '../../lists';
import { describeProceeding, ProceedingMatches } from './proceeding-matches';
import type { References } from './references';
import { useProceeding } from './use-proceeding';

interface ProceedingFieldProps {
  value: References;
  problem?: string;
  onChange: (references: References) => void;
}

/** A proceeding found by search, or the application number of one that may not exist yet. */
export function ProceedingField({ value, problem, onChange }: ProceedingFieldProps): ReactElement {
  const [search, setSearch] = useState('');
  // Picking or removing replaces the control that had the focus.
  const [takesFocus, setTakesFocus] = useState(false);
  const { data: picked, isLoading } = useProceeding(value.proceedingId);

  const pick = (proceedingId: string): void => {
    setSearch('');
    setTakesFocus(true);
    onChange({ ...value, proceedingId });
  };

  if (value.proceedingId) {
    return (
      <Stack role="group" aria-label="Expediente" gap="1.5" textStyle="sm">
        <Flex align="center" gap="3" p="3" borderWidth="1px" rounded="lg" bg="bg.subtle">
          <Box color="brand.fg">
            <FolderOpen size={20} />
          </Box>
          <Box flex="1" minW="0" overflowWrap="anywhere">
            <Text fontWeight="medium">
              {picked?.name ?? (isLoading ? 'Cargando...' : 'Expediente')}
            </Text>
            {picked && <Text color="fg.muted">{describeProceeding(picked)}</Text>}
          </Box>
          <IconButton
            label="Enviar sin este expediente"
            icon={<X />}
            size="small"
            autoFocus={takesFocus}
            data-problem={problem}
            onClick={() => pick('')}
          />
        </Flex>
        {problem && (
          <Text role="alert" color="fg.error">
            {problem}
          </Text>
        )}
      </Stack>
    );
  }

  return (
    <Stack gap="3">
      <Field label="Buscar un expediente">
        <SearchBox
          label="Buscar un expediente"
          placeholder="Nombre, solicitud o firmante"
          autoFocus={takesFocus}
          list={{ query: { search }, change: (change) => setSearch(change.search) }}
        />
      </Field>
      {search && <ProceedingMatches search={search} onPick={pick} />}
      <Field
        label="O su número de solicitud"
        hint="Si ningún expediente tiene ese número, se crea uno."
        error={problem}
      >
        <Input
          autoComplete="off"
          maxLength={200}
          value={value.numeroSolicitud}
          onChange={({ target }) => onChange({ ...value, numeroSolicitud: target.value })}
        />
      </Field>
    </Stack>
  );
}
