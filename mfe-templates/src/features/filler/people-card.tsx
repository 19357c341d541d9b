import type { ReactElement } from 'react';
import { unwritableIn } from '@rubrica/shared/sending';
import { Card, Stack, Text } from '@rubrica/shared/ui';
import { checkPeople } from './check-filling';
import { cast, castingOf, type Filling } from './filling';
import { RoleFields } from './role-fields';

export interface FillingCardProps {
  filling: Filling;
  showsAllProblems: boolean;
  /** Why the last sending failed. */
  refusal: Error | null;
  onChange: (filling: Filling) => void;
}

export function PeopleCard(props: FillingCardProps): ReactElement {
  const { filling, showsAllProblems, refusal, onChange } = props;
  const { roles } = filling.blueprint;
  const problems = checkPeople(filling);

  return (
    <Card title="Firmantes" gridArea="people">
      <Stack gap="4">
        {roles.map((role, position) => {
          const casting = castingOf(filling, role);
          const name = problems[position]?.name ?? unwritableIn(casting.person.name, refusal);
          return (
            <RoleFields
              key={`${role.id} ${role.label}`}
              role={role}
              number={position + 1}
              casting={casting}
              problems={{ ...problems[position], name }}
              showsAllProblems={showsAllProblems}
              onChange={(change) => onChange(cast(filling, role, change))}
            />
          );
        })}
        {roles.length === 0 && (
          <Text color="fg.muted" textStyle="sm">
            Este template no tiene roles. Agrega a los firmantes después, en la página del
            documento.
          </Text>
        )}
      </Stack>
    </Card>
  );
}
