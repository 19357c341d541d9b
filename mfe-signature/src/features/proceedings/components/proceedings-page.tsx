import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PROCEEDING_STATUS_WORDS, type ProceedingSummary } from '@rubrica/shared/contracts';
import {
  ExportButton,
  FilterSelect,
  ListResults,
  ListToolbar,
  useListQuery,
  usePage,
} from '@rubrica/shared/lists';
import { Button, Card, PageContainer, StatePanel, useNavigate } from '@rubrica/shared/ui';
import { proceedingPath } from '../../../lib/paths';
import { PROCEEDING_LIST } from '../../../lib/proceedings/proceeding-api';
import { ProceedingDialog } from '../../../lib/proceedings/proceeding-dialog';
import { ProceedingsTable } from './proceedings-table';

export function ProceedingsPage(): ReactElement {
  const navigate = useNavigate();
  const [isCreating, setCreating] = useState(false);
  const list = useListQuery({ status: PROCEEDING_STATUS_WORDS });
  const result = usePage<ProceedingSummary>(PROCEEDING_LIST, list.query, { isLong: true });
  const create = (): void => setCreating(true);

  const empty = (
    <StatePanel
      state="empty"
      icon={<FolderOpen />}
      title="Todavía no tienes expedientes"
      description="Un expediente reúne los documentos de un trámite, como el contrato y el pagaré de un crédito. También se crea solo al enviar un documento con un número de solicitud."
      action={{ label: 'Crear mi primer expediente', icon: 'plus', onClick: create }}
    />
  );

  return (
    <PageContainer
      title="Expedientes"
      subtitle="Los documentos de cada trámite, con su avance y su evidencia."
      actions={
        <Button icon={<Plus />} onClick={create}>
          Nuevo expediente
        </Button>
      }
    >
      <ListToolbar
        list={list}
        searchLabel="Buscar expedientes"
        placeholder="Nombre, solicitud o firmante"
      >
        <FilterSelect
          label="Estado"
          anyLabel="Todos los estados"
          words={PROCEEDING_STATUS_WORDS}
          value={list.query.status}
          onChange={(status) => list.change({ status })}
        />
        <ExportButton
          path={`${PROCEEDING_LIST}/export`}
          params={list.query}
          fileName="expedientes.csv"
          disabled={result.data?.total === 0}
        />
      </ListToolbar>
      <Card flush>
        <ListResults
          list={list}
          result={result}
          noMatches="No encontramos expedientes"
          empty={empty}
        >
          {(rows) => <ProceedingsTable rows={rows} />}
        </ListResults>
      </Card>
      {isCreating && (
        <ProceedingDialog
          onSaved={({ id }) => void navigate(proceedingPath(id))}
          onClose={() => setCreating(false)}
        />
      )}
    </PageContainer>
  );
}
