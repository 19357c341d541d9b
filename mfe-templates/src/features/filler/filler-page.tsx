import { useEffect, useState, type ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import { preloadViewer } from '@rubrica/shared/pdf';
import {
  ButtonLink,
  Card,
  PageContainer,
  SkeletonRows,
  StatePanel,
  useParams,
} from '@rubrica/shared/ui';
import { useOpenTemplate } from './api';
import { TemplateForm } from './template-form';

export function FillerPage(): ReactElement {
  const { id = '' } = useParams();
  const { data: template, error, isFetching, refetch } = useOpenTemplate(id);
  const [round, setRound] = useState(0);

  useEffect(() => preloadViewer(), []);

  const failure = isApiError(error, 'template_not_found') ? (
    <StatePanel
      state="empty"
      title="No encontramos este template"
      description="Quizá se eliminó, o es de otra empresa."
    >
      <ButtonLink to="/templates">Ver templates</ButtonLink>
    </StatePanel>
  ) : (
    <StatePanel
      state="error"
      description={errorMessage(error)}
      action={{ onClick: () => void refetch(), loading: isFetching }}
    />
  );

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
          reloadError={error}
          reload={refetch}
          onAnother={() => setRound(round + 1)}
        />
      ) : (
        <Card>{error ? failure : <SkeletonRows />}</Card>
      )}
    </PageContainer>
  );
}
