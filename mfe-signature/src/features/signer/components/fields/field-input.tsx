import type { ComponentProps, ReactElement } from 'react';
import type { FieldType, SignerField } from '@rubrica/shared/contracts';
import { fieldLabel } from '../../../../lib/field-label';
import { Checkbox } from '../parts/checkbox';
import { TextField } from '../parts/text-field';

const VERBATIM = { autoCorrect: 'off', spellCheck: false };
const CODE = { ...VERBATIM, autoCapitalize: 'characters', autoComplete: 'off' };

const KEYBOARDS: Record<Exclude<FieldType, 'checkbox'>, ComponentProps<'input'>> = {
  curp: { ...CODE, placeholder: '18 caracteres' },
  elector_key: { ...CODE, placeholder: '18 caracteres, al frente de tu INE' },
  document_number: { ...CODE, placeholder: 'De 5 a 20 letras o números' },
  address: { autoCapitalize: 'words', autoComplete: 'street-address' },
  name: { ...VERBATIM, autoCapitalize: 'words', autoComplete: 'name' },
  email: { ...VERBATIM, type: 'email', autoCapitalize: 'none', autoComplete: 'email' },
  text: { autoCapitalize: 'sentences', autoComplete: 'off' },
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
      enterKeyHint="next"
      value={value}
      problem={problem}
      onChange={(event) => onChange(event.target.value)}
      onBlur={onBlur}
      {...KEYBOARDS[field.type]}
    />
  );
}
