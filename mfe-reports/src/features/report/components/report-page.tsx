import type { ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { MissingPage, StaleNotice, UnloadedPage } from '@rubrica/shared/lists';
import { Flex, formatDateTime, Grid, PageContainer, Stack, useParams } from '@rubrica/shared/ui';
import { nameOf } from '../../../lib/name-of';
import { PATHS } from '../../../lib/paths';
import { StandingBadge } from '../../../lib/standing-badge';
import { useReport } from '../api/use-report';
import { ActivityCard } from './activity-card';
import { ChecksCard } from './checks-card';
import { DecisionCard } from './decision/decision-card';
import { DocumentsCard } from './documents-card';
import { FieldsCard } from './fields-card';
import { ImagesCard } from './images/images-card';
import { ManageCard } from './manage-card';
import { PdfButton } from './pdf-button';

const BREADCRUMB = [{ label: 'Reportes', to: PATHS.list }, { label: 'Detalle' }];

const LAYOUT = {
  base: '"decision" "evidence" "checks" "rest" "manage" / minmax(0, 1fr)',
  xl: '"decision decision" auto "evidence checks" auto "evidence manage" 1fr "rest manage" auto / minmax(0, 1fr) 23rem',
};

export function ReportPage(): ReactElement {
  const { id = '' } = useParams();
  const result = useReport(id);
  const { data: report, error } = result;

  if (isApiError(error, 'report_not_found', 'invalid_input')) {
    return (
      <MissingPage
        title="Reporte no encontrado"
        description="Puede que lo hayan borrado. Revisa el enlace, o búscalo entre los reportes de tu empresa."
        things="reportes"
        listPath={PATHS.list}
      />
    );
  }
  if (!report) return <UnloadedPage result={result} title="Reporte" breadcrumb={BREADCRUMB} />;

  return (
    <PageContainer
      key={report.id}
      title={nameOf(report)}
      breadcrumb={BREADCRUMB}
      subtitle={
        <Flex wrap="wrap" align="center" gap="2">
          <StandingBadge standing={report.standing} />
          Creado el {formatDateTime(report.createdAt)}
        </Flex>
      }
      actions={<PdfButton reportId={report.id} />}
    >
      <StaleNotice error={error} />
      <Grid gap="6" alignItems="start" gridTemplate={LAYOUT}>
        <DecisionCard report={report} />
        <Stack gridArea="evidence" gap="6">
          <ImagesCard report={report} />
          <FieldsCard report={report} />
        </Stack>
        <ChecksCard report={report} />
        <Stack gridArea="rest" gap="6">
          <DocumentsCard report={report} />
          <ActivityCard report={report} />
        </Stack>
        <ManageCard report={report} />
      </Grid>
    </PageContainer>
  );
}
