import { useEffect, useState, type ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import { preloadViewer } from '@rubrica/shared/pdf';
import { useKeptState } from '@rubrica/shared/sending';
import {
  ButtonLink,
  Card,
  PageContainer,
  SkeletonRows,
  StatePanel,
  useParams,
} from '@rubrica/shared/ui';
import { useTemplate, type Saved } from '../api/use-template';
import { LIST } from '../paths';
import { loadWorkbench, Workbench } from './lazy-workbench';

function OpenTemplate({ opened, onReload }: { opened: Saved; onReload: () => void }): ReactElement {
  const [{ draft, saved }, setState] = useKeptState(`template ${opened.id}`, () => ({
    draft: opened.draft,
    saved: opened,
  }));
  return (
    <Workbench
      draft={draft}
      saved={saved}
      onChange={(changed) => setState((state) => ({ ...state, draft: changed }))}
      onSaved={(latest) => setState((state) => ({ ...state, saved: latest }))}
      onReload={onReload}
    />
  );
}

export function EditPage(): ReactElement {
  const { id = '' } = useParams();
  const [round, setRound] = useState(0);
  const { data, error, isFetching, refetch } = useTemplate(id, round);

  useEffect(() => {
    preloadViewer();
    void Promise.allSettled([loadWorkbench()]);
  }, []);

  if (data)
    return (
      <OpenTemplate key={`${id} ${round}`} opened={data} onReload={() => setRound(round + 1)} />
    );

  const failure = isApiError(error, 'template_not_found') ? (
    <StatePanel
      state="empty"
      title="No encontramos este template"
      description="Quizá se eliminó, o es de otra empresa."
    >
      <ButtonLink to={LIST}>Ver templates</ButtonLink>
    </StatePanel>
  ) : (
    <StatePanel
      state="error"
      description={errorMessage(error)}
      action={{ onClick: () => void refetch(), loading: isFetching }}
    />
  );

  return (
    <PageContainer title="Editar template" backTo={LIST}>
      <Card>{error ? failure : <SkeletonRows />}</Card>
    </PageContainer>
  );
}
