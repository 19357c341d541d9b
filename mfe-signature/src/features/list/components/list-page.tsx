import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { DOCUMENT_STATUS_WORDS, type DocumentSummary } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import {
  ExportButton,
  FilterSelect,
  ListResults,
  ListToolbar,
  useAddedColumns,
  useListQuery,
  usePage,
} from '@rubrica/shared/lists';
import { useSession } from '@rubrica/shared/session';
import {
  ButtonLink,
  Card,
  DocumentsTable,
  PageContainer,
  Stack,
  StatePanel,
  useNavigate,
} from '@rubrica/shared/ui';
import { detailsPath, PATHS, TEMPLATE_PATHS } from '../../../lib/paths';
import { FILTERS } from '../filters';
import { LinkedFilters } from './linked-filters';
import { ProceedingNote } from './proceeding-note';

function NoDocuments(): ReactElement {
  const navigate = useNavigate();
  return (
    <StatePanel
      state="empty"
      title="Todavía no tienes documentos"
      description="Sube un PDF, indica quién firma y dónde, y envíalo."
      action={{
        label: 'Enviar mi primer documento',
        icon: 'plus',
        onClick: () => void navigate(PATHS.create),
      }}
    />
  );
}

export function ListPage(): ReactElement {
  const list = useListQuery(FILTERS);
  const { template: templateId, ...query } = list.query;
  // Days are the company's, as on the dashboard, whose figures lead here.
  const timeZone = useSession((session) => session.company?.timeZone);
  const params = { ...query, templateId, ...((query.from ?? query.to) && { timeZone }) };
  const result = usePage<DocumentSummary>('advanced-signature/all', params, { isLong: true });
  const added = useAddedColumns<DocumentSummary>();

  return (
    <PageContainer
      title="Firma Avanzada"
      subtitle="Los documentos que tu empresa ha enviado a firmar."
      actions={
        <>
          <ButtonLink to={PATHS.verify} variant="outline">
            Verificar PDF
          </ButtonLink>
          {hasRoute(TEMPLATE_PATHS.list) && (
            <ButtonLink to={TEMPLATE_PATHS.list} variant="outline">
              Usar un template
            </ButtonLink>
          )}
          <ButtonLink to={PATHS.create} icon={<Plus />}>
            Nuevo documento
          </ButtonLink>
        </>
      }
    >
      <Stack gap="3">
        <ListToolbar
          list={list}
          searchLabel="Buscar documentos"
          placeholder="Documento, firmante o solicitud"
        >
          <FilterSelect
            label="Estado"
            anyLabel="Todos los estados"
            words={DOCUMENT_STATUS_WORDS}
            value={query.status}
            onChange={(status) => list.change({ status })}
          />
          <ExportButton
            path="advanced-signature/all/export"
            params={params}
            fileName="documentos.csv"
            disabled={result.data?.total === 0}
          />
        </ListToolbar>
        <LinkedFilters list={list} />
      </Stack>
      <Card flush>
        <ListResults
          list={list}
          result={result}
          noMatches="No encontramos documentos"
          empty={<NoDocuments />}
        >
          {(documents) => (
            <DocumentsTable
              label="Documentos"
              documents={documents}
              added={added}
              pathOf={detailsPath}
              noteOf={(document) => <ProceedingNote document={document} />}
            />
          )}
        </ListResults>
      </Card>
    </PageContainer>
  );
}
