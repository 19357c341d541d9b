import { useState, type ReactElement } from 'react';
import type { SignerKind } from '@rubrica/shared/contracts';
import { Field, Input, Stack } from '@rubrica/shared/ui';
import { isFielOnly } from '../rules/kinds';
import { ContactFields, type ContactFieldsProps } from './contact-fields';
import { IdentityFields } from './identity-fields';
import { canProveIdentity } from './person';
import { RevealButton } from './reveal-button';

interface PersonFieldsProps extends ContactFieldsProps {
  /** With an e.firma among these, or with `requireKyc`, an RFC and a CURP are offered. */
  kinds: SignerKind[];
  requireKyc?: boolean;
  autoFocus?: boolean;
}

export function PersonFields(props: PersonFieldsProps): ReactElement {
  const { kinds, requireKyc = false, autoFocus, ...contact } = props;
  const { value, problems, showsAllProblems, onChange } = contact;
  const [identity, setIdentity] = useState<'hidden' | 'asked' | 'typed'>(
    value.rfc || value.curp ? 'typed' : 'hidden',
  );
  const isProvable = canProveIdentity(kinds, requireKyc);
  const showsIdentity = identity !== 'hidden' || isFielOnly(kinds);

  return (
    <Stack gap="3">
      <Field label="Nombre completo" error={showsAllProblems ? problems.name : undefined}>
        <Input
          autoComplete="off"
          autoFocus={autoFocus}
          maxLength={150}
          value={value.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </Field>
      <ContactFields {...contact} />
      {isProvable && showsIdentity && (
        <IdentityFields
          value={value}
          problems={problems}
          showsAllProblems={showsAllProblems}
          autoFocus={identity === 'asked'}
          onChange={(change) => {
            setIdentity('typed');
            onChange(change);
          }}
        />
      )}
      {isProvable && !showsIdentity && (
        <RevealButton onClick={() => setIdentity('asked')}>Exigir RFC o CURP</RevealButton>
      )}
    </Stack>
  );
}
