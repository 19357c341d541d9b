import type { ComponentProps, ReactElement } from 'react';
import type { FieldType, SignerField } from '@rubrica/shared/contracts';
import { fieldLabel } from '../../flow/fields';
import { Checkbox } from '../parts/checkbox';
import { TextField } from '../parts/text-field';

const CODE = { autoCapitalize: 'characters', autoComplete: 'off', spellCheck: false };

const KEYBOARDS: Partial<Record<FieldType, ComponentProps<'input'>>> = {
  curp: CODE,
  elector_key: CODE,
  document_number: CODE,
  address: { autoComplete: 'street-address' },
  name: { autoComplete: 'name' },
  email: { type: 'email', autoComplete: 'email' },
  date: { type: 'date', max: '9999-12-31' },
};

interface FieldInputProps {
  field: SignerField;
  value: string;
  problem: string | null;
  onChange: (value: string) => void;
  onBlur: () => void;
}

export function FieldInput({
  field,
  value,
  problem,
  onChange,
  onBlur,
}: FieldInputProps): ReactElement {
  if (field.type === 'checkbox') {
    return (
      <Checkbox
        label={fieldLabel(field)}
        required
        problem={problem}
        checked={value === 'true'}
        onChange={(checked) => onChange(String(checked))}
      />
    );
  }
  return (
    <TextField
      label={fieldLabel(field)}
      required
      value={value}
      problem={problem}
      onChange={(event) => onChange(event.target.value)}
      onBlur={onBlur}
      {...KEYBOARDS[field.type]}
    />
  );
}
