import { errorMessage } from '@rubrica/shared/api';
import { roleName, type Bulk, type Template } from '@rubrica/shared/contracts';
import {
  AuthoritiesNotice,
  countOf,
  defaultKinds,
  describeRules,
  isFielOnly,
  rulesOf,
} from '@rubrica/shared/sending';
import { ConfirmDialog, Notice, Stack, Text } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { useStart } from '../../api/use-plan';
import { ChannelWarnings } from '../channel-warnings';
import { ProceedingNotice } from '../proceeding-notice';

interface StartDialogProps {
  bulk: Bulk;
  template: Template;
  onClose: () => void;
  onTemplateChanged: () => void;
}

export function StartDialog({
  bulk,
  template,
  onClose,
  onTemplateChanged,
}: StartDialogProps): ReactElement {
  const { ready, invalid } = bulk.counts;
  const rules = rulesOf({ ...template, ...bulk.options });
  const needsFiel = template.signers.some(({ kinds }) =>
    isFielOnly(kinds ?? defaultKinds(rules.type)),
  );
  const verified = template.signers.flatMap((role, position) =>
    role.requireKyc ? roleName(role, position) : [],
  );
  const start = useStart(bulk, onTemplateChanged);

  return (
    <ConfirmDialog
      open
      title={`¿Enviar ${countOf(ready, 'documento')}?`}
      description={`Uno por cada fila lista, con el template «${bulk.templateName}». Podrás detener el envío, pero lo ya enviado solo se cancela uno por uno.`}
      confirmLabel="Sí, enviar"
      loading={start.isPending}
      onClose={onClose}
      onConfirm={start.mutate}
    >
      <Stack gap="3" textStyle="sm">
        <Text color="fg.muted">{describeRules(rules)}</Text>
        {invalid > 0 ? (
          <Notice
            kind="warning"
            title={`${countOf(invalid, 'fila queda', 'filas quedan')} fuera por tener problemas`}
          >
            Después podrás corregir lo que falte y enviarlo aparte.
          </Notice>
        ) : (
          <Text>Ninguna fila queda fuera.</Text>
        )}
        {!rules.sendEmailToUser && (
          <Notice>
            No enviaremos invitaciones. Exporta las filas para obtener el enlace de cada firmante.
          </Notice>
        )}
        {verified.length > 0 && (
          <Text>Verificarán su identidad antes de firmar: {verified.join(', ')}.</Text>
        )}
        {bulk.options.proceedingId && (
          <ProceedingNotice id={bulk.options.proceedingId} count={ready} />
        )}
        <ChannelWarnings plan={bulk} />
        {needsFiel && <AuthoritiesNotice isOnlyWay />}
        {start.error && <Notice kind="error">{errorMessage(start.error)}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
