import { LIMITS } from '@rubrica/shared/contracts';
import { countOf, UploadProgress } from '@rubrica/shared/sending';
import { FileDrop, formatBytes, Stack } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { useUploadSheet, type SheetUpload } from '../../api/use-upload-sheet';

export function SheetDrop(props: SheetUpload): ReactElement {
  const { start, fraction, problem } = useUploadSheet(props);
  return (
    <Stack gap="3">
      <FileDrop
        label="Elige o arrastra tu hoja"
        hint={`CSV o XLSX de hasta ${countOf(LIMITS.sheetRows, 'fila')} y ${formatBytes(LIMITS.sheetBytes)}`}
        accept=".csv,.tsv,.txt,.xlsx,text/csv"
        disabled={fraction !== null}
        error={problem}
        onFile={start}
      />
      {fraction !== null && (
        <UploadProgress fraction={fraction} afterwards="Revisando cada fila..." />
      )}
    </Stack>
  );
}
