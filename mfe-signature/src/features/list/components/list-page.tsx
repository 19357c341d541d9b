import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentQuery } from '@rubrica/shared/contracts';
import {
  Box,
  ButtonLink,
  Card,
  DocumentsTable,
  PageContainer,
  Pagination,
  SkeletonRows,
  StatePanel,
  useNavigate,
  useSearchParams,
} from '@rubrica/shared/ui';
import { detailsPath, PATHS } from '../../../lib/paths';
import { readListQuery, writeListQuery } from '../api/list-query';
import { useDocuments } from '../api/use-documents';
import { ListFilters } from './list-filters';

export function ListPage(): ReactElement {
  const navigate = useNavigate();
  const [params, setParams] = useSearchParams();
  const query = readListQuery(params);
  const { data, error, isFetching, isPlaceholderData, refetch } = useDocuments(query);

  // Each pause in typing should not be a stop for the Back button.
  const change = (changed: Partial<DocumentQuery>): void =>
    setParams(writeListQuery({ ...query, page: 1, ...changed }), { replace: 'search' in changed });

  const results = (): ReactElement => {
    if (error) {
      const action = { onClick: () => void refetch(), loading: isFetching };
      return <StatePanel state="error" description={errorMessage(error)} action={action} />;
    }
    if (!data || (isPlaceholderData && data.items.length === 0)) {
      return (
        <Box p="6">
          <SkeletonRows />
        </Box>
      );
    }
    if (data.items.length > 0) {
      return (
        <Box aria-busy={isPlaceholderData}>
          <DocumentsTable label="Documentos" documents={data.items} pathOf={detailsPath} />
          <Pagination {...query} total={data.total} onChange={(page) => change({ page })} />
        </Box>
      );
    }
    if (query.search || query.status || query.page > 1) {
      return (
        <StatePanel
          state="empty"
          title="No encontramos documentos"
          description="Prueba con otras palabras o con otro estado."
          action={{ label: 'Ver todos', icon: 'search', onClick: () => setParams({}) }}
        />
      );
    }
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
  };

  return (
    <PageContainer
      title="Firma Avanzada"
      subtitle="Los documentos que tu empresa ha enviado a firmar."
      actions={
        <>
          <ButtonLink to={PATHS.verify} variant="outline">
            Verificar PDF
          </ButtonLink>
          <ButtonLink to={PATHS.create} icon={<Plus />}>
            Nuevo documento
          </ButtonLink>
        </>
      }
    >
      <ListFilters search={query.search} status={query.status} onChange={change} />
      <Card flush>{results()}</Card>
    </PageContainer>
  );
}
