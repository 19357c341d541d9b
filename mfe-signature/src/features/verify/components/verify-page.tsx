import type { ReactElement } from 'react';
import { FileDrop, PageContainer } from '@rubrica/shared/ui';
import { UploadProgress } from '../../../lib/upload-progress';
import { useVerify } from '../api/use-verify';
import { OfflineHelp } from './offline-help';
import { Verdict } from './verdict';

export function VerifyPage(): ReactElement {
  const { start, fraction, answer, problem } = useVerify();

  return (
    <PageContainer
      title="Verificar un documento"
      subtitle="Conoce quién firmó un PDF, cuándo, y si algo cambió después. No necesitas una cuenta."
    >
      <FileDrop
        label="Arrastra el PDF firmado aquí o elige un archivo"
        hint="Hasta 100 MB. Lo revisamos y no lo guardamos"
        accept="application/pdf,.pdf"
        error={problem}
        disabled={fraction !== null}
        onFile={start}
      />
      {fraction !== null && (
        <UploadProgress fraction={fraction} afterwards="Revisando las firmas..." />
      )}
      {answer && <Verdict {...answer} />}
      <OfflineHelp />
    </PageContainer>
  );
}
