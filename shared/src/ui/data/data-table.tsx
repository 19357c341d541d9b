import { chakra, type SystemStyleObject } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Drops the column on narrower screens, so that the table never scrolls sideways. */
  hideBelow?: 'sm' | 'md' | 'lg' | 'xl';
  align?: 'left' | 'right';
  width?: string;
}

export interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row) => string;
}

function cellStyle<Row>({ hideBelow, align = 'left' }: Column<Row>): SystemStyleObject {
  return {
    px: { base: '4', md: '6' },
    textAlign: align,
    display: hideBelow && { base: 'none', [hideBelow]: 'table-cell' },
  };
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
}: DataTableProps<Row>): ReactElement {
  return (
    <chakra.table aria-label={label} w="full" textStyle="sm">
      <chakra.thead bg="bg.subtle" color="fg.muted" textStyle="xs">
        <tr>
          {columns.map((column) => (
            <chakra.th
              key={column.header}
              scope="col"
              w={column.width}
              py="2.5"
              fontWeight="medium"
              css={cellStyle(column)}
            >
              {column.header}
            </chakra.th>
          ))}
        </tr>
      </chakra.thead>
      <tbody>
        {rows.map((row) => (
          <chakra.tr key={rowKey(row)} borderTopWidth="1px" _hover={{ bg: 'bg.subtle' }}>
            {columns.map((column) => (
              <chakra.td key={column.header} py="3.5" css={cellStyle(column)}>
                {column.cell(row)}
              </chakra.td>
            ))}
          </chakra.tr>
        ))}
      </tbody>
    </chakra.table>
  );
}
