import type { ReactElement } from 'react';
import { AuthoritiesNotice, EvidenceFields, isFielOnly, KindsField } from '@rubrica/shared/sending';
import { Card, Stack } from '@rubrica/shared/ui';
import type { Draft } from '../draft/draft';

interface MethodsCardProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

export function MethodsCard({ draft, onChange }: MethodsCardProps): ReactElement {
  return (
    <Card title="Firma y evidencia" gridArea="methods">
      <Stack gap="4">
        <KindsField value={draft.kinds} onChange={(kinds) => onChange({ kinds })} />
        {draft.kinds.includes('fiel') && <AuthoritiesNotice isOnlyWay={isFielOnly(draft.kinds)} />}
        <EvidenceFields
          value={draft.rules}
          kinds={draft.kinds}
          onChange={(rules) => onChange({ rules })}
        />
      </Stack>
    </Card>
  );
}
