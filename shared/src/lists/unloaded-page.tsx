import type { ReactElement } from 'react';
import { errorMessage, type UseQueryResult } from '@rubrica/shared/api';
import {
  Card,
  Notice,
  PageContainer,
  PageSkeleton,
  StatePanel,
  useNavigate,
  type Crumb,
} from '@rubrica/shared/ui';

// The states of the page about one item of a list.

interface UnloadedPageProps {
  result: UseQueryResult;
  /** What the item is, since its name is not known. */
  title: string;
  breadcrumb: Crumb[];
}

/** Its subject has not arrived: it is loading, or it failed. */
export function UnloadedPage({ result, title, breadcrumb }: UnloadedPageProps): ReactElement {
  const { error, isFetching, refetch } = result;
  if (!error) return <PageSkeleton />;
  const action = { onClick: () => void refetch(), loading: isFetching };
  return (
    <PageContainer title={title} breadcrumb={breadcrumb}>
      <Card flush>
        <StatePanel state="error" description={errorMessage(error)} action={action} />
      </Card>
    </PageContainer>
  );
}

interface MissingPageProps {
  title: string;
  /** What the list holds, in the plural. */
  things: string;
  listPath: string;
  description?: string;
}

export function MissingPage({
  title,
  things,
  listPath,
  description,
}: MissingPageProps): ReactElement {
  const navigate = useNavigate();
  return (
    <StatePanel
      state="empty"
      headingAs="h1"
      title={title}
      description={description ?? `Revisa el enlace, o búscalo entre los ${things} de tu empresa.`}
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
