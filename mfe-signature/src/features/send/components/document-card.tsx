import type { ReactElement } from 'react';
import { FileSummary, NameField, TypeField, type Upload } from '@rubrica/shared/sending';
import { Card, Stack } from '@rubrica/shared/ui';
import { withType, withUpload, type Draft } from '../draft/draft';

interface DocumentCardProps {
  draft: Draft;
  upload: Upload;
  onChange: (edit: (draft: Draft) => Draft) => void;
}

export function DocumentCard({ draft, upload, onChange }: DocumentCardProps): ReactElement {
  return (
    <Card title="Documento" gridArea="document">
      <Stack gap="4">
        <FileSummary
          upload={upload}
          onReplace={(replacement) => onChange((last) => withUpload(last, replacement))}
        />
        <NameField
          value={draft.name}
          onChange={(name) => onChange((last) => ({ ...last, name }))}
        />
        <TypeField
          value={draft.rules.type}
          onChange={(type) => onChange((last) => withType(last, type))}
        />
      </Stack>
    </Card>
  );
}
