import { useEffect, useState, type ReactElement } from 'react';
import { preloadViewer } from '@rubrica/shared/pdf';
import { PageContainer, useParams, useSearchParams } from '@rubrica/shared/ui';
import { UnloadedTemplate } from '../templates/unloaded-template';
import { useOpenTemplate } from './api';
import { TemplateForm } from './template-form';

export function FillerPage(): ReactElement {
  const { id = '' } = useParams();
  const [query] = useSearchParams();
  const result = useOpenTemplate(id);
  const { data: template, error, refetch } = result;
  const [round, setRound] = useState(0);

  useEffect(() => preloadViewer(), []);

  return (
    <PageContainer
      title={template?.blueprint.name ?? 'Llenar y enviar'}
      subtitle="Indica quién firma, llena los datos, revisa el documento y envíalo."
      breadcrumb={[{ label: 'Templates', to: '/templates' }, { label: 'Llenar y enviar' }]}
    >
      {template ? (
        <TemplateForm
          key={`${id} ${round}`}
          template={template}
          // The next sending is for someone else.
          reportId={round === 0 ? query.get('kyc') : null}
          reloadError={error}
          reload={refetch}
          onAnother={() => setRound(round + 1)}
        />
      ) : (
        <UnloadedTemplate result={result} />
      )}
    </PageContainer>
  );
}
