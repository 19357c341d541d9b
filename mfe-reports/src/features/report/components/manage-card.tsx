import { useState, type ReactElement } from 'react';
import { errorMessage, identityApi, useMutation, useQueryClient } from '@rubrica/shared/api';
import type { Erased, Report } from '@rubrica/shared/contracts';
import {
  Button,
  Card,
  ConfirmDialog,
  Flex,
  formatDate,
  Notice,
  showAlert,
  Text,
  useNavigate,
} from '@rubrica/shared/ui';
import { PATHS } from '../../../lib/paths';
import { REPORT_LIST_KEY } from '../../../lib/report-list';
import { about, reportKey, useReportChange } from '../api/use-report';
import { allowedOn } from '../rules/allowed';

interface AskProps {
  report: Report;
  onClose: () => void;
}

function InvalidateDialog({ report, onClose }: AskProps): ReactElement {
  const { mutate, isPending, error } = useReportChange(report.id, (options) =>
    identityApi.delete('services/invalidate', options),
  );
  const onSuccess = (): void => {
    showAlert('success', 'Reporte invalidado');
    onClose();
  };
  return (
    <ConfirmDialog
      open
      destructive
      title="¿Invalidar este reporte?"
      description="Podrás seguir consultándolo, pero saldrá de la lista y ya no servirá para firmar. Las firmas que ya respalda no cambian. No se puede deshacer."
      confirmLabel="Sí, invalidar"
      loading={isPending}
      onClose={onClose}
      onConfirm={() => mutate(undefined, { onSuccess })}
    >
      {error && <Notice kind="error">{errorMessage(error)}</Notice>}
    </ConfirmDialog>
  );
}

function EraseDialog({ report: { id, retainedUntil }, onClose }: AskProps): ReactElement {
  const [navigate, queries] = [useNavigate(), useQueryClient()];
  const isRetained = retainedUntil !== null && new Date(retainedUntil) > new Date();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => identityApi.delete<Erased>('services/report', about(id)),
    onSuccess({ hiddenUntil }) {
      const hidden = hiddenUntil && `Reporte oculto. Se borrará el ${formatDate(hiddenUntil)}`;
      showAlert('success', hidden ?? 'Reporte borrado');
      queries.removeQueries({ queryKey: REPORT_LIST_KEY });
      queries.removeQueries({ queryKey: reportKey(id) });
      void navigate(PATHS.list, { replace: true });
    },
  });
  return (
    <ConfirmDialog
      open
      destructive
      title={isRetained ? '¿Ocultar este reporte?' : '¿Borrar este reporte?'}
      description={
        isRetained
          ? `Respalda una firma, así que por ahora solo se oculta. Sus imágenes y sus datos se borrarán el ${formatDate(retainedUntil)}, al terminar tu plazo de conservación. No se puede deshacer.`
          : 'Se borran sus imágenes, sus datos y sus medidas del rostro. No alcanza a los respaldos ni a lo que ya se descargó. No se puede deshacer.'
      }
      confirmLabel={isRetained ? 'Sí, ocultar' : 'Sí, borrar'}
      loading={isPending}
      onClose={onClose}
      onConfirm={() => mutate()}
    >
      {error && <Notice kind="error">{errorMessage(error)}</Notice>}
    </ConfirmDialog>
  );
}

export function ManageCard({ report }: { report: Report }): ReactElement {
  const [asking, setAsking] = useState<'invalidate' | 'erase' | null>(null);
  const ask = { report, onClose: () => setAsking(null) };
  return (
    <Card gridArea="manage" title="Retirar el reporte">
      <Text color="fg.muted" textStyle="sm">
        Invalidarlo impide firmar con él. Borrarlo elimina además los datos de la persona.
      </Text>
      <Flex wrap="wrap" gap="2" mt="4">
        {allowedOn(report).invalidate && (
          <Button variant="outline" onClick={() => setAsking('invalidate')}>
            Invalidar
          </Button>
        )}
        <Button variant="outline-error" onClick={() => setAsking('erase')}>
          Borrar
        </Button>
      </Flex>
      {asking === 'invalidate' && <InvalidateDialog {...ask} />}
      {asking === 'erase' && <EraseDialog {...ask} />}
    </Card>
  );
}
