import { useEffect, type ReactElement } from 'react';
import { preloadViewer } from '@rubrica/shared/pdf';
import { FilePicker, useKeptState } from '@rubrica/shared/sending';
import { Card, PageContainer, useSearchParams } from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { newDraft, withUpload } from '../draft/draft';
import { DraftForm } from './draft-form';

export function SendPage(): ReactElement {
  const [query] = useSearchParams();
  const [draft, setDraft] = useKeptState('document', () =>
    newDraft(query.get('proceeding'), query.get('kyc')),
  );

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
