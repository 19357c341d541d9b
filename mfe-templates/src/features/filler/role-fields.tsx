import type { ReactElement } from 'react';
import {
  KindsFold,
  KycField,
  PersonFields,
  SignerHeading,
  type PersonProblems,
} from '@rubrica/shared/sending';
import { Checkbox, Stack } from '@rubrica/shared/ui';
import type { Role } from './blueprint';
import type { Casting } from './filling';

interface RoleFieldsProps {
  role: Role;
  /** From 1. */
  number: number;
  casting: Required<Casting>;
  problems: PersonProblems;
  showsAllProblems: boolean;
  onChange: (change: Partial<Casting>) => void;
}

export function RoleFields(props: RoleFieldsProps): ReactElement {
  const { role, number, casting, problems, showsAllProblems, onChange } = props;
  const { person, isFree, kinds, kyc } = casting;

  return (
    <Stack
      role="group"
      aria-label={role.label}
      gap="3"
      _notFirst={{ pt: '4', borderTopWidth: '1px' }}
    >
      <SignerHeading
        title={role.label}
        color={role.color}
        note={role.seat.capacity && `firmante ${number}`}
      />
      {!isFree && (
        <PersonFields
          value={person}
          kinds={kinds}
          requireKyc={kyc.requireKyc}
          problems={problems}
          showsAllProblems={showsAllProblems}
          onChange={(change) => onChange({ person: { ...person, ...change } })}
        />
      )}
      <KycField value={kyc} onChange={(chosen) => onChange({ kyc: chosen })} />
      <Checkbox
        hint={isFree && 'Su lugar queda libre hasta que lo asignes en la página del documento.'}
        checked={isFree}
        onChange={({ target }) => onChange({ isFree: target.checked })}
      >
        Asignar después
      </Checkbox>
      <KindsFold value={kinds} onChange={(chosen) => onChange({ kinds: chosen })} />
    </Stack>
  );
}
