import {
  BULK_ROW_WORDS,
  bulkRowStateSchema,
  type Bulk,
  type BulkRow,
  type BulkRowState,
} from '@rubrica/shared/contracts';
import { ExportButton, ListResults, useListQuery, usePage } from '@rubrica/shared/lists';
import { Button, Card, Checkbox, Flex, StatePanel } from '@rubrica/shared/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { refreshRows, rowsRoute } from '../../api/use-bulk';
import { formatCount } from '../../counts';
import { usedColumns } from '../../mapping';
import { RowsTable } from './rows-table';

const FILTER_WORDS: Record<BulkRowState, string> = {
  invalid: 'Con problemas',
  ready: 'Por enviar',
  sent: 'Enviadas',
  failed: 'Fallidas',
};

/** With no column in use, these few still show what the sheet holds. */
const FIRST_COLUMNS = 5;

interface RowsCardProps {
  bulk: Bulk;
  title: string;
  description: string;
  actions?: ReactNode;
}

export function RowsCard({ bulk, ...card }: RowsCardProps): ReactElement {
  const { id, counts, rowCount } = bulk;
  const list = useListQuery({ state: BULK_ROW_WORDS });
  const { state } = list.query;
  const result = usePage<BulkRow>(rowsRoute(id), list.query);
  const [showsAll, setShowsAll] = useState(false);

  // The rows follow the progress, which polls. Only the last change interrupts a slow read.
  useEffect(() => void refreshRows(id, { cancelRefetch: counts.ready === 0 }), [id, counts.ready]);

  const used = usedColumns(bulk.mapping);
  const all = bulk.columns.map(({ title }, at) => ({ title, at }));
  const main = all.filter(({ at }) => (used.size > 0 ? used.has(at) : at < FIRST_COLUMNS));
  const states = bulkRowStateSchema.options.filter((it) => counts[it] > 0 || it === state);
  const chosenWords = state ? FILTER_WORDS[state].toLowerCase() : 'todas';

  return (
    <Card flush {...card}>
      <Flex
        wrap="wrap"
        align="center"
        gap="3"
        px={{ base: '4', md: '6' }}
        py="4"
        borderBottomWidth="1px"
      >
        <Flex role="group" aria-label="Filtrar las filas" wrap="wrap" gap="2">
          {[undefined, ...states].map((it) => (
            <Button
              key={it ?? 'all'}
              size="small"
              variant={it === state ? 'dark' : 'outline'}
              aria-pressed={it === state}
              onClick={() => list.change({ state: it })}
            >
              {it ? FILTER_WORDS[it] : 'Todas'} ({formatCount(it ? counts[it] : rowCount)})
            </Button>
          ))}
        </Flex>
        <Checkbox checked={showsAll} onChange={({ target }) => setShowsAll(target.checked)}>
          Ver todas las columnas
        </Checkbox>
        <ExportButton
          size="small"
          ml={{ md: 'auto' }}
          path={`${rowsRoute(id)}/export`}
          params={list.query}
          fileName={`${bulk.fileName.replace(/\.\w+$/, '')} - ${chosenWords}.csv`}
        >
          Exportar {state ? 'estas filas' : 'todas las filas'}
        </ExportButton>
      </Flex>
      <ListResults
        list={list}
        result={result}
        noMatches="No hay filas con ese filtro"
        empty={<StatePanel state="empty" headingAs="h3" title="No hay filas" />}
      >
        {(rows) => <RowsTable rows={rows} columns={showsAll ? all : main} stacksAll={showsAll} />}
      </ListResults>
    </Card>
  );
}
