import type { ReactElement } from 'react';
import { errorMessage, isApiError, type UseQueryResult } from '@rubrica/shared/api';
import { ButtonLink, Card, SkeletonRows, StatePanel } from '@rubrica/shared/ui';
import { LIST } from './paths';

function stateOf({ error, isFetching, refetch }: UseQueryResult): ReactElement {
  if (!error) return <SkeletonRows />;
  if (isApiError(error, 'template_not_found')) {
    return (
      <StatePanel
        state="empty"
        title="No encontramos este template"
        description="Quizá se eliminó, o es de otra empresa."
      >
        <ButtonLink to={LIST}>Ver templates</ButtonLink>
      </StatePanel>
    );
  }
  const action = { onClick: () => void refetch(), loading: isFetching };
  return <StatePanel state="error" description={errorMessage(error)} action={action} />;
}

/** For a page whose template has not arrived: it is loading, is gone, or failed. */
export function UnloadedTemplate({ result }: { result: UseQueryResult }): ReactElement {
  return <Card>{stateOf(result)}</Card>;
}
