import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage, identityApi, saveFile } from '@rubrica/shared/api';
import { Button, showAlert } from '@rubrica/shared/ui';
import { useReportChange } from '../api/use-report';

export function PdfButton({ reportId }: { reportId: string }): ReactElement {
  const { mutate, isPending } = useReportChange(reportId, async (options) => {
    const { blob } = await identityApi.getFile('services/pdf', options);
    saveFile(blob, `reporte-${reportId}.pdf`);
  });
  const onError = (error: Error): void => showAlert('error', errorMessage(error));

  return (
    <Button
      variant="outline"
      icon={<Download />}
      loading={isPending}
      onClick={() => mutate(undefined, { onError })}
    >
      Descargar PDF
    </Button>
  );
}
