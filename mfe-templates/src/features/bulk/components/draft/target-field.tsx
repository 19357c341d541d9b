import { normalizeLine, type Bulk, type BulkTarget } from '@rubrica/shared/contracts';
import { Field, Input, Select, Stack, Text, VisuallyHidden } from '@rubrica/shared/ui';
import { useState, type ReactElement } from 'react';
import type { Source } from '../../mapping';

const FIXED = 'fixed';
const LONGEST_VALUE = 500;
const LONGEST_SAMPLE = 60;

interface TargetFieldProps {
  target: BulkTarget;
  columns: Bulk['columns'];
  source: Source | undefined;
  onChange: (source: Source | undefined) => void;
}

function sampleOf({ sample }: Bulk['columns'][number]): string {
  if (sample === '') return 'Esta columna está vacía';
  return `Ejemplo: ${sample.slice(0, LONGEST_SAMPLE)}${sample.length > LONGEST_SAMPLE ? '…' : ''}`;
}

export function TargetField({ target, columns, source, onChange }: TargetFieldProps): ReactElement {
  // The plan cannot hold a blank value, or the spaces of one that is being typed.
  const [typed, setTyped] = useState<string>();
  const fixed = typed ?? (source && 'value' in source ? source.value : undefined);
  const at = source && 'column' in source ? source.column : undefined;
  const column = at === undefined ? undefined : columns[at];

  function choose(choice: string): void {
    setTyped(choice === FIXED ? '' : undefined);
    onChange(choice === FIXED || choice === '' ? undefined : { column: Number(choice) });
  }

  function type(text: string): void {
    const value = normalizeLine(text);
    setTyped(text);
    onChange(value === '' ? undefined : { value });
  }

  const label = (
    <>
      {target.label}
      {target.isRequired && (
        <Text as="span" color="fg.muted" fontWeight="normal">
          {' (obligatorio)'}
        </Text>
      )}
      {target.id.startsWith('signer.') && <VisuallyHidden> de {target.group}</VisuallyHidden>}
    </>
  );
  return (
    <Stack gap="2" minW="0">
      <Field label={label} hint={column && sampleOf(column)}>
        <Select
          value={at ?? (fixed === undefined ? '' : FIXED)}
          aria-invalid={(target.isRequired && !source) || undefined}
          onChange={(event) => choose(event.target.value)}
        >
          <option value="">{target.isRequired ? 'Elige una columna' : 'No usar'}</option>
          <option value={FIXED}>Un valor fijo para todas</option>
          <optgroup label="Columnas de tu hoja">
            {columns.map(({ title }, index) => (
              <option key={index} value={index}>
                {title}
              </option>
            ))}
          </optgroup>
        </Select>
      </Field>
      {at === undefined && fixed !== undefined && (
        <Input
          aria-label={`Valor fijo de ${target.header}`}
          placeholder="Escribe el valor"
          maxLength={LONGEST_VALUE}
          value={fixed}
          onChange={(event) => type(event.target.value)}
        />
      )}
    </Stack>
  );
}
