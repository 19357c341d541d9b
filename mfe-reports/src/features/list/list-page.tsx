import { Plus, ScanFace } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { identityApi } from '@rubrica/shared/api';
import { STANDING_WORDS } from '@rubrica/shared/contracts';
import {
  DayFilter,
  ExportButton,
  FilterSelect,
  ListResults,
  ListToolbar,
  useListQuery,
} from '@rubrica/shared/lists';
import { useSession } from '@rubrica/shared/session';
import { Button, Card, Flex, lazyView, PageContainer, Stack, StatePanel } from '@rubrica/shared/ui';
import { REPORT_LIST, useReports } from '../../lib/report-list';
import { RESULT_WORDS } from '../../lib/result-words';
import { FILTERS, paramsOf } from './filters';
import { QueueSwitch } from './queue-switch';
import { ReportsTable } from './reports-table';

const NewReportDialog = lazyView<{ onClose: () => void }>(
  async () => (await import('../start/new-report-dialog')).NewReportDialog,
);

const EMPTY_QUEUE = (
  <StatePanel
    state="already-completed"
    title="No hay reportes por revisar"
    description="Aquí llegan los que las comprobaciones automáticas dejan en duda."
  />
);

export function ListPage(): ReactElement {
  const [isStarting, setStarting] = useState(false);
  const list = useListQuery(FILTERS);
  const { standing, validity, from, to, search, page } = list.query;
  // Days are the company's, as on the dashboard, whose figures lead here.
  const timeZone = useSession((session) => session.company?.timeZone);
  const params = paramsOf(list.query, timeZone);
  const result = useReports(params);
  const isWholeQueue = standing === 'review' && page === 1 && !(search ?? validity ?? from ?? to);
  const start = (): void => setStarting(true);

  const empty = (
    <StatePanel
      state="empty"
      icon={<ScanFace />}
      title="Todavía no tienes reportes"
      description="Envía un enlace a una persona. Fotografía su INE o pasaporte, se toma una selfie, y aquí ves el resultado."
      action={{ label: 'Hacer mi primera verificación', icon: 'plus', onClick: start }}
    />
  );

  return (
    <PageContainer
      title="Reportes"
      subtitle="Las verificaciones de identidad de tu empresa."
      actions={
        <Button icon={<Plus />} onClick={start}>
          Nueva verificación
        </Button>
      }
    >
      <Stack gap="3">
        <ListToolbar
          list={list}
          searchLabel="Buscar reportes"
          placeholder="Nombre, CURP, correo o folio"
        >
          <FilterSelect
            label="Estado"
            anyLabel="Todos los estados"
            words={STANDING_WORDS}
            value={standing}
            onChange={(chosen) => list.change({ standing: chosen })}
          />
          <FilterSelect
            label="Resultado automático"
            anyLabel="Cualquier resultado"
            words={RESULT_WORDS}
            value={validity}
            onChange={(chosen) => list.change({ validity: chosen })}
          />
          <ExportButton
            api={identityApi}
            path={`${REPORT_LIST}/export`}
            params={params}
            fileName="reportes.csv"
            disabled={result.data?.total === 0}
          />
        </ListToolbar>
        <Flex wrap="wrap-reverse" justify="space-between" gap="3">
          <QueueSwitch
            isQueue={standing === 'review'}
            onChange={(isQueue) => list.change({ standing: isQueue ? 'review' : undefined })}
          />
          <Flex gap="3" w={{ base: 'full', sm: 'auto' }}>
            <DayFilter label="Desde" value={from} onChange={(day) => list.change({ from: day })} />
            <DayFilter label="Hasta" value={to} onChange={(day) => list.change({ to: day })} />
          </Flex>
        </Flex>
      </Stack>
      <Card flush>
        <ListResults
          list={isWholeQueue ? { ...list, isNarrowed: false } : list}
          result={result}
          noMatches="No encontramos reportes"
          empty={isWholeQueue ? EMPTY_QUEUE : empty}
        >
          {(rows) => <ReportsTable rows={rows} />}
        </ListResults>
      </Card>
      <Suspense>{isStarting && <NewReportDialog onClose={() => setStarting(false)} />}</Suspense>
    </PageContainer>
  );
}
