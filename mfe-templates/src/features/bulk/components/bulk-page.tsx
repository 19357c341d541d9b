import { isApiError } from '@rubrica/shared/api';
import { MissingPage, StaleNotice, UnloadedPage } from '@rubrica/shared/lists';
import { countOf } from '@rubrica/shared/sending';
import { Flex, formatDateTime, PageContainer, useParams } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { useBulk } from '../api/use-bulk';
import { BULK_CRUMBS, BULK_LIST } from '../paths';
import { DiscardBulk } from './discard-bulk';
import { Draft } from './draft/draft';
import { Sending } from './progress/sending';
import { BulkBadge } from './status-badges';

export function BulkPage(): ReactElement {
  const { id = '' } = useParams();
  const result = useBulk(id);
  const { data: bulk, error } = result;

  if (isApiError(error, 'bulk_not_found')) {
    return (
      <MissingPage
        title="No encontramos este envío"
        description="Alguien lo eliminó, o era un borrador de más de una semana."
        things="envíos masivos"
        listPath={BULK_LIST}
      />
    );
  }
  if (!bulk) {
    const breadcrumb = [...BULK_CRUMBS, { label: 'Detalle' }];
    return <UnloadedPage result={result} title="Envío masivo" breadcrumb={breadcrumb} />;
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
      <StaleNotice error={error} />
      {bulk.status === 'draft' ? <Draft bulk={bulk} /> : <Sending bulk={bulk} />}
    </PageContainer>
  );
}
