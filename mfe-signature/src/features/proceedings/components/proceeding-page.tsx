import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { ProceedingDetails } from '@rubrica/shared/contracts';
import { MissingPage, StaleNotice, UnloadedPage } from '@rubrica/shared/lists';
import {
  Button,
  Flex,
  formatDateTime,
  Grid,
  PageContainer,
  Stack,
  useParams,
} from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { ProceedingDialog } from '../../../lib/proceedings/proceeding-dialog';
import { useProceeding } from '../api/use-proceeding';
import { DeleteButton } from './delete-button';
import { DocumentsCard } from './documents-card';
import { EvidenceCard } from './evidence-card';
import { ReportsCard } from './reports-card';
import { StatusBadge } from './status-badge';
import { SummaryCard } from './summary-card';
import { TimelineCard } from './timeline-card';

const BREADCRUMB = [{ label: 'Expedientes', to: PATHS.proceedings }, { label: 'Detalle' }];

const LAYOUT = {
  base: '"documents" "summary" "timeline" / minmax(0, 1fr)',
  xl: '"documents summary" auto "timeline summary" 1fr / minmax(0, 1fr) 21rem',
};

function EditButton({ proceeding }: { proceeding: ProceedingDetails }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const dismiss = (): void => setEditing(false);
  return (
    <>
      <Button variant="outline" icon={<Pencil />} onClick={() => setEditing(true)}>
        Editar
      </Button>
      {isEditing && (
        <ProceedingDialog proceeding={proceeding} onSaved={dismiss} onClose={dismiss} />
      )}
    </>
  );
}

export function ProceedingPage(): ReactElement {
  const { id = '' } = useParams();
  const result = useProceeding(id);
  const { data: proceeding, error } = result;

  if (isApiError(error, 'proceeding_not_found', 'not_found', 'invalid_input')) {
    return (
      <MissingPage
        title="Expediente no encontrado"
        things="expedientes"
        listPath={PATHS.proceedings}
      />
    );
  }
  if (!proceeding)
    return <UnloadedPage result={result} title="Expediente" breadcrumb={BREADCRUMB} />;
  const isEmpty = proceeding.documents.length === 0;

  return (
    <PageContainer
      key={proceeding.id}
      title={proceeding.name}
      breadcrumb={BREADCRUMB}
      subtitle={
        <Flex wrap="wrap" align="center" gap="2">
          <StatusBadge status={proceeding.status} />
          Creado el {formatDateTime(proceeding.createdAt)}
        </Flex>
      }
      actions={
        <>
          <EditButton proceeding={proceeding} />
          {isEmpty && <DeleteButton proceeding={proceeding} />}
        </>
      }
    >
      <StaleNotice error={error} />
      <Grid gap="6" alignItems="start" gridTemplate={LAYOUT}>
        <DocumentsCard proceeding={proceeding} />
        <Stack gridArea="summary" gap="6">
          <SummaryCard proceeding={proceeding} />
          {proceeding.reports.length > 0 && <ReportsCard reports={proceeding.reports} />}
          {!isEmpty && <EvidenceCard proceeding={proceeding} />}
        </Stack>
        <TimelineCard proceeding={proceeding} />
      </Grid>
    </PageContainer>
  );
}
