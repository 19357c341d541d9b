import type { WebhookAttempt, WebhookDelivery } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import {
  Box,
  Button,
  chakra,
  CopyButton,
  DetailList,
  Dialog,
  Flex,
  formatDateTime,
  Heading,
  Stack,
  Text,
  TextLink,
  type Detail,
} from '@rubrica/shared/ui';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { DeliveryBadge } from './delivery-badge';
import { EVENT_MEANINGS } from './events-card';
import { SendingResult } from './sending-result';
import { useDelivery, useReplay } from './use-deliveries';

function subjectOf(type: WebhookDelivery['type'], id: string): { label: string; path: string } {
  if (type.startsWith('report.')) return { label: 'Verificación', path: `/reports/${id}` };
  return type.startsWith('proceeding.')
    ? { label: 'Expediente', path: `/advanced-signature/company/proceeding/details/${id}` }
    : { label: 'Documento', path: `/advanced-signature/company/details/${id}` };
}

function detailsOf(delivery: WebhookDelivery): Detail[] {
  const { id, type, state, subjectId, createdAt, nextAttemptAt } = delivery;
  const details: Detail[] = [
    { label: 'Estado', value: <DeliveryBadge state={state} /> },
    { label: 'Creado', value: formatDateTime(createdAt) },
    { label: 'webhook-id', value: <code>{id}</code> },
  ];
  if (nextAttemptAt)
    details.push({ label: 'Próximo intento', value: formatDateTime(nextAttemptAt) });
  if (subjectId) {
    const { label, path } = subjectOf(type, subjectId);
    const folio = <code>{subjectId}</code>;
    details.push({ label, value: hasRoute(path) ? <TextLink to={path}>{folio}</TextLink> : folio });
  }
  return details;
}

function Attempts({ attempts }: { attempts: WebhookAttempt[] }): ReactElement {
  if (attempts.length === 0) return <Text color="fg.muted">Aún no lo intentamos</Text>;
  return (
    <Stack as="ol" aria-label="Intentos" gap="2">
      {[...attempts].reverse().map(({ time, status, problem, milliseconds }, at) => (
        <Flex as="li" key={at} wrap="wrap" justify="space-between" columnGap="4">
          <Text color={problem ? 'error.fg' : 'success.fg'}>
            {problem ?? `Respondió HTTP ${status}`}
          </Text>
          <Text color="fg.muted">
            {formatDateTime(time)} · {milliseconds} ms
          </Text>
        </Flex>
      ))}
    </Stack>
  );
}

interface DeliveryDialogProps {
  /** As the log showed it. */
  opened: WebhookDelivery;
  canSend: boolean;
  onClose: () => void;
}

export function DeliveryDialog({ opened, canSend, onClose }: DeliveryDialogProps): ReactElement {
  const delivery = useDelivery(opened);
  const replay = useReplay(opened.id);
  const { type, attempts, body } = delivery;

  return (
    <Dialog open size="2xl" title={type} description={EVENT_MEANINGS[type]} onClose={onClose}>
      <Stack gap="5" textStyle="sm">
        <DetailList details={detailsOf(delivery)} />
        <Flex wrap="wrap" gap="2">
          {canSend && (
            <Button icon={<Send />} loading={replay.isPending} onClick={() => replay.mutate()}>
              Reenviar
            </Button>
          )}
          <CopyButton value={body}>Copiar cuerpo</CopyButton>
        </Flex>
        <SendingResult sending={replay} subject="El reenvío" />
        <Box>
          <Heading as="h3" size="md" mb="2">
            Intentos
          </Heading>
          <Attempts attempts={attempts} />
        </Box>
        <Box>
          <Heading as="h3" size="md" mb="2">
            Cuerpo
          </Heading>
          <chakra.pre
            p="3"
            rounded="lg"
            bg="bg.muted"
            textStyle="xs"
            fontFamily="mono"
            whiteSpace="pre-wrap"
            overflowWrap="anywhere"
          >
            {JSON.stringify(JSON.parse(body), null, 2)}
          </chakra.pre>
        </Box>
      </Stack>
    </Dialog>
  );
}
