import type { WebhookDelivery } from '@rubrica/shared/contracts';
import { Anchor, DataTable, formatDateTime, Text, type Column } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { DeliveryBadge } from './delivery-badge';

interface DeliveriesTableProps {
  deliveries: WebhookDelivery[];
  onOpen: (delivery: WebhookDelivery) => void;
}

function LastTry({ attempts, nextAttemptAt }: WebhookDelivery): ReactElement {
  const last = attempts.at(-1);
  return (
    <>
      <Text>{last ? (last.problem ?? `Respondió HTTP ${last.status}`) : 'Aún ninguno'}</Text>
      {nextAttemptAt && (
        <Text color="fg.muted" textStyle="xs">
          Próximo: {formatDateTime(nextAttemptAt)}
        </Text>
      )}
    </>
  );
}

export function DeliveriesTable({ deliveries, onOpen }: DeliveriesTableProps): ReactElement {
  const columns: Column<WebhookDelivery>[] = [
    {
      header: 'Evento',
      cell: (delivery) => (
        <>
          <Anchor asChild minH="6" textAlign="left" cursor="pointer">
            <button type="button" aria-haspopup="dialog" onClick={() => onOpen(delivery)}>
              {delivery.type}
            </button>
          </Anchor>
          <Text color="fg.muted" textStyle="xs">
            {formatDateTime(delivery.createdAt)}
          </Text>
        </>
      ),
    },
    { header: 'Estado', cell: ({ state }) => <DeliveryBadge state={state} /> },
    { header: 'Último intento', hideBelow: 'md', cell: (delivery) => <LastTry {...delivery} /> },
    {
      header: 'Intentos',
      hideBelow: 'sm',
      align: 'right',
      cell: ({ attempts }) => attempts.length,
    },
  ];
  return <DataTable label="Entregas" columns={columns} rows={deliveries} rowKey={({ id }) => id} />;
}
