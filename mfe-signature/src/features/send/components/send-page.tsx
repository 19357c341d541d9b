import { useEffect, type ReactElement } from 'react';
import { preloadViewer } from '@rubrica/shared/pdf';
import { Card, PageContainer } from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { withUpload } from '../draft/draft';
import { useDraft } from '../draft/use-draft';
import { DraftForm } from './draft-form';
import { FilePicker } from './file-picker';

export function SendPage(): ReactElement {
  const [draft, setDraft] = useDraft();

  useEffect(() => preloadViewer(), []);

  return (
    <PageContainer
      title="Nuevo documento"
      subtitle="Sube un PDF, indica quién firma y dónde, y envíalo."
      breadcrumb={[{ label: 'Firma Avanzada', to: PATHS.list }, { label: 'Nuevo documento' }]}
    >
      {draft.upload ? (
        <DraftForm draft={draft} upload={draft.upload} setDraft={setDraft} />
      ) : (
        <Card>
          <FilePicker onUpload={(upload) => setDraft(withUpload(draft, upload))} />
        </Card>
      )}
    </PageContainer>
  );
}
