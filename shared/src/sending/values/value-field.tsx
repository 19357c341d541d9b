import { useState, type ReactElement } from 'react';
import type { FieldType } from '@rubrica/shared/contracts';
import { Field, Input, Select, type InputProps } from '@rubrica/shared/ui';

const CODE: InputProps = {
  autoCapitalize: 'characters',
  spellCheck: false,
  textTransform: 'uppercase',
};

const INPUTS: Partial<Record<FieldType, InputProps>> = {
  curp: CODE,
  elector_key: CODE,
  document_number: CODE,
  email: { inputMode: 'email', autoCapitalize: 'none', spellCheck: false },
  date: { type: 'date', max: '9999-12-31' },
};

interface ValueFieldProps {
  label: string;
  type: FieldType;
  hint?: string;
  /** A checkbox's is `true`, `false` or, while undecided, empty. */
  value: string;
  problem?: string;
  /** After a try at sending. Until then it is judged only once it is filled and left. */
  showsProblem: boolean;
  onChange: (value: string) => void;
}

/** The input for a value of a field's type. */
export function ValueField(props: ValueFieldProps): ReactElement {
  const { label, type, hint, value, problem, showsProblem, onChange } = props;
  const [isLeft, setLeft] = useState(false);

  return (
    <Field label={label} hint={hint} error={showsProblem || isLeft ? problem : undefined}>
      {type === 'checkbox' ? (
        <Select value={value} onChange={({ target }) => onChange(target.value)}>
          <option value="">Sin elegir</option>
          <option value="true">Marcada</option>
          <option value="false">Sin marcar</option>
        </Select>
      ) : (
        <Input
          autoComplete="off"
          {...INPUTS[type]}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          onBlur={() => setLeft(value !== '')}
        />
      )}
    </Field>
  );
}
