import { useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { MissingPage, StaleNotice, UnloadedPage } from '@rubrica/shared/lists';
import { AuthoritiesNotice, isFielOnly } from '@rubrica/shared/sending';
import {
  DocumentStatusBadge,
  Flex,
  formatDateTime,
  Grid,
  PageContainer,
  Stack,
  useParams,
} from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { useDetails } from '../api/use-details';
import { AuditCard } from './audit-card';
import { CancelButton } from './cancel-button';
import { ConstanciaCard } from './constancia-card';
import { CorrectSignerDialog } from './correct-signer-dialog';
import { DownloadButton } from './download-button';
import { EvidenceCard } from './evidence-card';
import { FileCard } from './file-card';
import { FilingCard } from './filing-card';
import { ProgressCard } from './progress-card';
import { RulesCard } from './rules-card';
import { StatusNotice } from './status-notice';
import { UndeliveredNotices } from './undelivered-notices';

const BREADCRUMB = [{ label: 'Firma Avanzada', to: PATHS.list }, { label: 'Detalle' }];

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

function DocumentPage({
  document,
  error,
}: {
  document: DocumentDetails;
  error: Error | null;
}): ReactElement {
  const [correcting, setCorrecting] = useState<SignerDetails | null>(null);
  const { status, createdAt, expiresAt } = document;

  return (
    <PageContainer
      title={document.name}
      breadcrumb={BREADCRUMB}
      subtitle={
        <Flex wrap="wrap" align="center" gap="2">
          <DocumentStatusBadge status={status} />
          Creado el {formatDateTime(createdAt)}
          {status === 'open' && expiresAt && ` · Vence el ${formatDateTime(expiresAt)}`}
        </Flex>
      }
      actions={<MainAction document={document} />}
    >
      <StaleNotice error={error} />
      <StatusNotice document={document} />
      <UndeliveredNotices document={document} onCorrect={setCorrecting} />
      {awaitsFiel(document) && <AuthoritiesNotice isOnlyWay />}
      <Grid gap="6" alignItems="start" gridTemplate={LAYOUT}>
        <Stack gridArea="signers" gap="6">
          {status === 'completed' && (
            <>
              <EvidenceCard document={document} />
              <ConstanciaCard document={document} />
            </>
          )}
          <ProgressCard document={document} onCorrect={setCorrecting} />
        </Stack>
        <Stack gridArea="file" gap="6">
          <FileCard document={document} />
          <FilingCard document={document} />
          <RulesCard document={document} />
        </Stack>
        <AuditCard document={document} />
      </Grid>
      {correcting && (
        <CorrectSignerDialog
          document={document}
          signer={correcting}
          onClose={() => setCorrecting(null)}
        />
      )}
    </PageContainer>
  );
}

export function DetailsPage(): ReactElement {
  const { id = '' } = useParams();
  const result = useDetails(id);
  const { data: document, error } = result;

  if (isApiError(error, 'document_not_found', 'not_found', 'invalid_input')) {
    return (
      <MissingPage title="Documento no encontrado" things="documentos" listPath={PATHS.list} />
    );
  }
  if (!document) return <UnloadedPage result={result} title="Documento" breadcrumb={BREADCRUMB} />;
  return <DocumentPage key={document.id} document={document} error={error} />;
}
