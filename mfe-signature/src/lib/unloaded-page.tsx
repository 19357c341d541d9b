import type { ReactElement } from 'react';
import { errorMessage, type UseQueryResult } from '@rubrica/shared/api';
import { Notice, PageSkeleton, StatePanel, useNavigate } from '@rubrica/shared/ui';

/** For a page whose subject has not arrived: it is loading, or it failed. */
export function UnloadedPage({ result }: { result: UseQueryResult }): ReactElement {
  const { error, isFetching, refetch } = result;
  if (!error) return <PageSkeleton />;
  const action = { onClick: () => void refetch(), loading: isFetching };
  return (
    <StatePanel state="error" headingAs="h1" description={errorMessage(error)} action={action} />
  );
}

interface MissingPageProps {
  title: string;
  /** What the list holds, in the plural. */
  things: string;
  listPath: string;
}

export function MissingPage({ title, things, listPath }: MissingPageProps): ReactElement {
  const navigate = useNavigate();
  return (
    <StatePanel
      state="empty"
      headingAs="h1"
      title={title}
      description={`Revisa el enlace, o búscalo entre los ${things} de tu empresa.`}
      action={{ label: `Ver ${things}`, icon: 'navigate', onClick: () => void navigate(listPath) }}
    />
  );
}

/** For a page that loaded once, and failed to refresh. */
export function StaleNotice({ error }: { error: Error | null }): ReactElement | null {
  return (
    error && (
      <Notice kind="warning" title="Lo que ves puede no estar al día">
        {errorMessage(error)}
      </Notice>
    )
  );
}
