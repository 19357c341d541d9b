import type { BulkRow } from '@rubrica/shared/contracts';
import { Box, chakra, type SystemStyleObject } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { Cell, isFaulty, StackedCells, type SheetColumn } from './row-cells';
import { RowResult } from './row-result';

/** On a phone, this many cells tell which row it is. */
const STACKED_CELLS = 3;

const LINE: SystemStyleObject = { w: '1%', pl: { base: '4', md: '6' }, whiteSpace: 'nowrap' };
const RESULT: SystemStyleObject = { w: { md: '22rem' }, minW: { md: '18rem' } };
const CELL: SystemStyleObject = { display: { base: 'none', md: 'table-cell' } };
/** The reset gives every element its own `overflow-wrap`, so none inherits it. */
const WRAPPING: SystemStyleObject = { '& td *': { overflowWrap: 'anywhere' } };

interface RowsTableProps {
  rows: BulkRow[];
  columns: SheetColumn[];
  stacksAll: boolean;
}

export function RowsTable({ rows, columns, stacksAll }: RowsTableProps): ReactElement {
  function stackedOf(row: BulkRow): SheetColumn[] {
    const first = columns
      .filter(({ at }) => row.cells[at])
      .slice(0, stacksAll ? undefined : STACKED_CELLS);
    return columns.filter((column) => first.includes(column) || isFaulty(row, column.at));
  }

  return (
    <Box
      role="region"
      aria-label="Filas de la hoja"
      tabIndex={0}
      overflowX="auto"
      _focusVisible={{ outlineOffset: '-2px' }}
    >
      <chakra.table
        w="full"
        textStyle="sm"
        css={{ '& th, & td': { pr: '4', py: '3', textAlign: 'left', verticalAlign: 'top' } }}
      >
        <chakra.thead
          bg="bg.subtle"
          color="fg.muted"
          textStyle="xs"
          css={{ '& th': { fontWeight: 'medium' } }}
        >
          <tr>
            <chakra.th scope="col" css={LINE}>
              Fila
            </chakra.th>
            <chakra.th scope="col" css={RESULT}>
              Resultado
            </chakra.th>
            {columns.map(({ at, title }) => (
              <chakra.th key={at} scope="col" css={CELL}>
                <Box w="max-content" maxW="64" lineClamp={2}>
                  {title}
                </Box>
              </chakra.th>
            ))}
          </tr>
        </chakra.thead>
        <chakra.tbody css={WRAPPING}>
          {rows.map((row) => (
            <chakra.tr key={row.line} borderTopWidth="1px">
              <chakra.th scope="row" css={LINE} fontWeight="medium">
                {row.line}
              </chakra.th>
              <chakra.td css={RESULT}>
                <RowResult row={row} />
                <StackedCells row={row} columns={stackedOf(row)} />
              </chakra.td>
              {columns.map(({ at }) => (
                <chakra.td key={at} css={CELL}>
                  <Box w="max-content" maxW="64">
                    <Cell row={row} at={at} />
                  </Box>
                </chakra.td>
              ))}
            </chakra.tr>
          ))}
        </chakra.tbody>
      </chakra.table>
    </Box>
  );
}
