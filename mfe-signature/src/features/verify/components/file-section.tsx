import type { ReactElement } from 'react';
import { UploadProgress } from '@rubrica/shared/sending';
import { FileDrop, Stack } from '@rubrica/shared/ui';
import { useVerify } from '../api/use-verify';
import { OfflineHelp } from './offline-help';
import { Verdict } from './verdict';

export function FileSection(): ReactElement {
  const { start, fraction, answer, problem } = useVerify();

  return (
    <Stack gap="6">
      <FileDrop
        label="Arrastra el PDF firmado o su ZIP de evidencia, o elige un archivo"
        hint="Hasta 100 MB, o 200 MB si es un ZIP. Lo revisamos y no lo guardamos"
        accept="application/pdf,.pdf,application/zip,.zip"
        error={problem}
        disabled={fraction !== null}
        onFile={start}
      />
      {fraction !== null && (
        <UploadProgress fraction={fraction} afterwards="Revisando las firmas..." />
      )}
      {answer && <Verdict {...answer} />}
      <OfflineHelp />
    </Stack>
  );
}
