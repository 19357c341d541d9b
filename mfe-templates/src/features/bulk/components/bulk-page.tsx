import { errorMessage, isApiError } from '@rubrica/shared/api';
import { countOf } from '@rubrica/shared/sending';
import {
  Flex,
  formatDateTime,
  Notice,
  PageContainer,
  PageSkeleton,
  StatePanel,
  useNavigate,
  useParams,
} from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { useBulk } from '../api/use-bulk';
import { BULK_CRUMBS, BULK_LIST } from '../paths';
import { DiscardBulk } from './discard-bulk';
import { Draft } from './draft/draft';
import { Sending } from './progress/sending';
import { BulkBadge } from './status-badges';

export function BulkPage(): ReactElement {
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const { data: bulk, error, refetch } = useBulk(id);

  if (isApiError(error, 'bulk_not_found')) {
    return (
      <StatePanel
        state="empty"
        headingAs="h1"
        title="No encontramos este envío"
        description="Alguien lo eliminó, o era un borrador de más de una semana."
        action={{
          label: 'Ver envíos masivos',
          icon: 'navigate',
          onClick: () => void navigate(BULK_LIST),
        }}
      />
    );
  }
  if (!bulk) {
    if (!error) return <PageSkeleton />;
    const action = { onClick: () => void refetch() };
    return (
      <StatePanel state="error" headingAs="h1" description={errorMessage(error)} action={action} />
    );
  }

  return (
    <PageContainer
      key={bulk.id}
      title={bulk.fileName}
      subtitle={
        <Flex wrap="wrap" align="center" gap="2">
          <BulkBadge status={bulk.status} />
          {[bulk.templateName, countOf(bulk.rowCount, 'fila'), formatDateTime(bulk.createdAt)].join(
            ' · ',
          )}
        </Flex>
      }
      breadcrumb={[...BULK_CRUMBS, { label: bulk.fileName }]}
      actions={bulk.status !== 'sending' && <DiscardBulk bulk={bulk} />}
    >
      {error && (
        <Notice kind="warning" title="Lo que ves puede estar atrasado">
          {errorMessage(error)}
        </Notice>
      )}
      {bulk.status === 'draft' ? <Draft bulk={bulk} /> : <Sending bulk={bulk} />}
    </PageContainer>
  );
}
