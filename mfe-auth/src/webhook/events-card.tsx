import { webhookTypeSchema, type WebhookType } from '@rubrica/shared/contracts';
import { Box, Card, chakra, Grid } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

export const EVENT_MEANINGS: Record<WebhookType, string> = {
  'document.signed': 'Una persona firmó',
  'document.completed': 'Todos firmaron y el PDF quedó sellado',
  'document.certified': 'El documento obtuvo su constancia NOM-151',
  'document.declined': 'Una persona se negó a firmar',
  'document.cancelled': 'Tu empresa canceló el documento',
  'document.expired': 'El documento venció sin completarse',
  'proceeding.completed': 'Se completó un expediente',
  'report.completed': 'Una persona terminó su verificación de identidad',
  'report.reviewed': 'Tu empresa aprobó o rechazó una verificación',
  'webhook.test': 'Enviaste una prueba',
};

export function EventsCard(): ReactElement {
  return (
    <Card
      title="Eventos"
      description="Tu dirección los recibe todos. Uno puede repetirse: reconócelo por su webhook-id."
    >
      <Grid
        as="dl"
        templateColumns={{ sm: '1fr 1fr', xl: 'repeat(4, 1fr)' }}
        gap="4"
        textStyle="sm"
      >
        {webhookTypeSchema.options.map((type) => (
          <Box key={type}>
            <chakra.dt fontFamily="mono" fontWeight="medium">
              {type}
            </chakra.dt>
            <chakra.dd color="fg.muted">{EVENT_MEANINGS[type]}</chakra.dd>
          </Box>
        ))}
      </Grid>
    </Card>
  );
}
