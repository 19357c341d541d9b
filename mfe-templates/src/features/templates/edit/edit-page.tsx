import { useEffect, useState, type ReactElement } from 'react';
import { preloadViewer } from '@rubrica/shared/pdf';
import { useKeptState } from '@rubrica/shared/sending';
import { PageContainer, useParams } from '@rubrica/shared/ui';
import { useTemplate, type Saved } from '../api/use-template';
import { LIST } from '../paths';
import { UnloadedTemplate } from '../unloaded-template';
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
  const result = useTemplate(id, round);
  const { data } = result;

  useEffect(() => {
    preloadViewer();
    void Promise.allSettled([loadWorkbench()]);
  }, []);

  if (data)
    return (
      <OpenTemplate key={`${id} ${round}`} opened={data} onReload={() => setRound(round + 1)} />
    );

  return (
    <PageContainer title="Editar template" backTo={LIST}>
      <UnloadedTemplate result={result} />
    </PageContainer>
  );
}
