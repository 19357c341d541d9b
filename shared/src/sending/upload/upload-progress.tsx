import type { ReactElement } from 'react';
import { Progress, Stack, Text } from '@rubrica/shared/ui';

interface UploadProgressProps {
  fraction: number;
  /** What the server does once it has the whole file. */
  afterwards: string;
}

export function UploadProgress({ fraction, afterwards }: UploadProgressProps): ReactElement {
  return (
    <Stack gap="2">
      <Progress label="Avance de la carga" value={fraction} />
      <Text role="status" color="fg.muted" textStyle="sm">
        {fraction < 1 ? 'Subiendo el archivo...' : afterwards}
      </Text>
    </Stack>
  );
}
