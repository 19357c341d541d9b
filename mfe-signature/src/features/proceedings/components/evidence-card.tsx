import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProceedingSummary } from '@rubrica/shared/contracts';
import { Button, Card, Notice, Stack, Text } from '@rubrica/shared/ui';
import { useEvidence } from '../api/use-evidence';

export function EvidenceCard({ proceeding }: { proceeding: ProceedingSummary }): ReactElement {
  const { start, cancel, isWorking, problem } = useEvidence(proceeding);

  return (
    <Card title="Evidencia">
      <Stack gap="3" textStyle="sm">
        <Text color="fg.muted">
          Un solo ZIP con el PDF firmado y el paquete de evidencia de cada documento completado.
          {proceeding.completedCount < proceeding.documentCount &&
            ' De los demás lleva la versión parcial y la bitácora, sin sellar.'}
        </Text>
        <Button icon={<Download />} loading={isWorking} loadingText="Descargando…" onClick={start}>
          Descargar evidencia
        </Button>
        {isWorking && (
          <>
            <Notice>
              Estamos reuniendo los archivos. Con muchos documentos puede tardar varios minutos: no
              cierres esta pestaña.
            </Notice>
            <Button variant="ghost" size="small" onClick={cancel}>
              Cancelar descarga
            </Button>
          </>
        )}
        {problem && (
          <Notice kind="error" title="No se descargó la evidencia">
            {problem}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}
