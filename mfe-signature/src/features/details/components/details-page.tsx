import type { ReactElement } from 'react';
import { errorMessage, isApiError } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import {
  DocumentStatusBadge,
  Flex,
  formatDateTime,
  Grid,
  Notice,
  PageContainer,
  PageSkeleton,
  Stack,
  StatePanel,
  useNavigate,
  useParams,
} from '@rubrica/shared/ui';
import { AuthoritiesNotice } from '../../../lib/authorities-notice';
import { isFielOnly } from '../../../lib/labels';
import { PATHS } from '../../../lib/paths';
import { useDetails } from '../api/use-details';
import { AuditCard } from './audit-card';
import { CancelButton } from './cancel-button';
import { ConstanciaCard } from './constancia-card';
import { DownloadButton } from './download-button';
import { EvidenceCard } from './evidence-card';
import { FileCard } from './file-card';
import { ProgressCard } from './progress-card';
import { StatusNotice } from './status-notice';

const LAYOUT = {
  base: '"signers" "file" "audit" / minmax(0, 1fr)',
  xl: '"signers file" auto "audit file" 1fr / minmax(0, 1fr) 21rem',
};

function awaitsFiel({ status, signers }: DocumentDetails): boolean {
  return (
    status === 'open' && signers.some((signer) => !signer.signature && isFielOnly(signer.kinds))
  );
}

function MainAction({ document }: { document: DocumentDetails }): ReactElement | null {
  if (document.status === 'open') return <CancelButton documentId={document.id} />;
  if (document.status !== 'completed') return null;
  return (
    <DownloadButton document={document} file="current">
      Descargar PDF firmado
    </DownloadButton>
  );
}

export function DetailsPage(): ReactElement {
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const { data: document, error, isFetching, refetch } = useDetails(id);

  if (isApiError(error, 'document_not_found', 'not_found', 'invalid_input')) {
    return (
      <StatePanel
        state="empty"
        headingAs="h1"
        title="Documento no encontrado"
        description="Revisa el enlace, o búscalo entre los documentos de tu empresa."
        action={{
          label: 'Ver documentos',
          icon: 'navigate',
          onClick: () => void navigate(PATHS.list),
        }}
      />
    );
  }
  if (!document && !error) return <PageSkeleton />;
  if (!document) {
    const action = { onClick: () => void refetch(), loading: isFetching };
    return (
      <StatePanel state="error" headingAs="h1" description={errorMessage(error)} action={action} />
    );
  }

  return (
    <PageContainer
      key={document.id}
      title={document.name}
      breadcrumb={[{ label: 'Firma Avanzada', to: PATHS.list }, { label: 'Detalle' }]}
      subtitle={
        <Flex wrap="wrap" align="center" gap="2">
          <DocumentStatusBadge status={document.status} />
          Creado el {formatDateTime(document.createdAt)}
        </Flex>
      }
      actions={<MainAction document={document} />}
    >
      {error && (
        <Notice kind="warning" title="Lo que ves puede no estar al día">
          {errorMessage(error)}
        </Notice>
      )}
      <StatusNotice document={document} />
      {awaitsFiel(document) && <AuthoritiesNotice isOnlyWay />}
      <Grid gap="6" alignItems="start" gridTemplate={LAYOUT}>
        <Stack gridArea="signers" gap="6">
          {document.status === 'completed' && (
            <>
              <EvidenceCard document={document} />
              <ConstanciaCard document={document} />
            </>
          )}
          <ProgressCard document={document} />
        </Stack>
        <FileCard document={document} />
        <AuditCard document={document} />
      </Grid>
    </PageContainer>
  );
}
