import type { ReactElement } from 'react';
import { DOCUMENT_TYPE_WORDS, type DocumentType } from '@rubrica/shared/contracts';
import { Field, Select } from '@rubrica/shared/ui';

interface TypeFieldProps {
  value: DocumentType;
  onChange: (type: DocumentType) => void;
}

export function TypeField({ value, onChange }: TypeFieldProps): ReactElement {
  return (
    <Field
      label="Tipo de documento"
      hint={value === 'pagare' && 'De inicio, un pagaré solo admite e.firma.'}
    >
      <Select value={value} onChange={({ target }) => onChange(target.value as DocumentType)}>
        {Object.entries(DOCUMENT_TYPE_WORDS).map(([type, label]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
