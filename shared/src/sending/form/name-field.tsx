import type { ReactElement } from 'react';
import { normalizeLine } from '@rubrica/shared/contracts';
import { Field, Input } from '@rubrica/shared/ui';

const LONGEST_NAME = 200;

export function nameOfFile({ name }: File): string {
  return normalizeLine(name.replace(/\.pdf$/i, '')).slice(0, LONGEST_NAME);
}

interface NameFieldProps {
  value: string;
  onChange: (name: string) => void;
}

/** It says so when it is blank, and the caller must then not send. */
export function NameField({ value, onChange }: NameFieldProps): ReactElement {
  return (
    <Field
      label="Nombre del documento"
      error={normalizeLine(value) ? undefined : 'Escribe el nombre del documento'}
    >
      <Input
        maxLength={LONGEST_NAME}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
