import { errorMessage } from '@rubrica/shared/api';
import { Badge, Card, Flex, showAlert, SkeletonRows, Stack, StatePanel } from '@rubrica/shared/ui';
import { Power } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddressForm } from './address-form';
import { ConfirmedAction } from './confirmed-action';
import { DeliveryLog } from './delivery-log';
import { EventsCard } from './events-card';
import { SecretField } from './secret-field';
import { useTurnOff, useWebhook } from './use-webhook';

function Switch({ isOn }: { isOn: boolean }): ReactElement {
  const turnOff = useTurnOff();
  return (
    <Flex align="center" gap="3">
      <Badge tone={isOn ? 'success' : 'neutral'}>{isOn ? 'Activo' : 'Desactivado'}</Badge>
      {/* Hidden rather than removed, so that it is still there to close its dialog. */}
      <ConfirmedAction
        display={isOn ? undefined : 'none'}
        size="small"
        icon={<Power />}
        title="¿Desactivar el webhook?"
        description="Borraremos la dirección y dejaremos de reintentar. Los eventos que ocurran mientras tanto no se guardan, así que no podrás reenviarlos. El secreto se conserva."
        confirmLabel="Sí, desactivar"
        destructive
        action={turnOff}
        onDone={() => showAlert('success', 'Webhook desactivado')}
      >
        Desactivar
      </ConfirmedAction>
    </Flex>
  );
}

export function WebhookSection(): ReactElement {
  const { data, error, isPending, refetch } = useWebhook();
  return (
    <Stack gap="6">
      <Card
        title="Webhook"
        description="Avisamos a tu servidor de lo que pasa con cada documento."
        actions={data && <Switch isOn={data.webhook !== null} />}
      >
        {isPending && <SkeletonRows rows={2} />}
        {data && (
          <Stack gap="6" maxW="3xl">
            <AddressForm address={data.webhook} />
            {data.secret && <SecretField secret={data.secret} />}
          </Stack>
        )}
        {error && !data && (
          <StatePanel
            state="error"
            headingAs="h3"
            description={errorMessage(error)}
            action={{ onClick: () => void refetch() }}
          />
        )}
      </Card>
      {data?.secret && <DeliveryLog canSend={data.webhook !== null} />}
      <EventsCard />
    </Stack>
  );
}
