import { useState, type ReactElement } from 'react';
import { Field, Input } from '@rubrica/shared/ui';
import type { Identity, TypedIdentity } from './check-identity';

const FIELDS = [
  {
    name: 'rfc',
    label: 'RFC (opcional)',
    hint: 'Sin RFC ni CURP, se acepta la e.firma o la identificación de cualquier persona. El RFC de una empresa solo se comprueba con e.firma.',
  },
  { name: 'curp', label: 'CURP (opcional)', hint: 'En una empresa, la de su representante legal.' },
] as const;

interface IdentityFieldsProps {
  value: TypedIdentity;
  problems: Identity;
  /** After a try at sending. Until then a field is judged only once it is filled and left. */
  showsAllProblems: boolean;
  autoFocus?: boolean;
  onChange: (change: Identity) => void;
}

export function IdentityFields(props: IdentityFieldsProps): ReactElement {
  const { value, problems, showsAllProblems, autoFocus, onChange } = props;
  const [left, setLeft] = useState({ rfc: false, curp: false });

  return (
    <>
      {FIELDS.map(({ name, label, hint }) => (
        <Field
          key={name}
          label={label}
          hint={hint}
          error={showsAllProblems || left[name] ? problems[name] : undefined}
        >
          <Input
            autoComplete="off"
            autoCapitalize="characters"
            autoFocus={autoFocus && name === 'rfc'}
            spellCheck={false}
            textTransform="uppercase"
            value={value[name]}
            onChange={({ target }) => onChange({ [name]: target.value })}
            onBlur={() => setLeft({ ...left, [name]: value[name] !== '' })}
          />
        </Field>
      ))}
    </>
  );
}
