import type { ReactElement } from 'react';
import { STANDING_WORDS, type ProceedingDetails } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { Card, Stack, Text, TextLink } from '@rubrica/shared/ui';
import { reportPath } from '../../../lib/paths';

export function ReportsCard({ reports }: Pick<ProceedingDetails, 'reports'>): ReactElement {
  return (
    <Card title="Identidad">
      <Stack
        as="ul"
        aria-label="Verificaciones de identidad"
        gap="3"
        textStyle="sm"
        overflowWrap="anywhere"
      >
        {reports.map(({ id, person, standing }) => (
          <li key={id}>
            {hasRoute(reportPath(id)) ? (
              <TextLink to={reportPath(id)}>{person}</TextLink>
            ) : (
              <Text fontWeight="medium">{person}</Text>
            )}
            <Text color="fg.muted">{STANDING_WORDS[standing]}</Text>
          </li>
        ))}
      </Stack>
    </Card>
  );
}
