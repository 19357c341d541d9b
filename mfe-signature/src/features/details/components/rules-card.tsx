import type { ReactElement } from 'react';
import { REMINDER_RULES, type DocumentDetails } from '@rubrica/shared/contracts';
import { Card, formatDateTime } from '@rubrica/shared/ui';
import { Facts } from '../../../lib/facts';

function describeReminders(days: number): string {
  if (days === 0) return 'Ninguno';
  return `${days === 1 ? 'Cada día' : `Cada ${days} días`}, hasta ${REMINDER_RULES.count} por firmante`;
}

export function RulesCard({ document }: { document: DocumentDetails }): ReactElement {
  const { ordered, requireSigningCode, sendEmailToUser, remindEveryDays, expiresAt } = document;
  return (
    <Card title="Reglas">
      <Facts
        facts={[
          ['Orden de firma', ordered ? 'Uno tras otro' : 'En cualquier orden'],
          ['Invitaciones', sendEmailToUser ? 'Automáticas' : 'Tú compartes los enlaces'],
          ['Código de firma', requireSigningCode ? 'Se pide justo antes de firmar' : 'No se pide'],
          ['Recordatorios', describeReminders(remindEveryDays)],
          ['Plazo para firmar', expiresAt ? formatDateTime(expiresAt) : 'No vence'],
        ]}
      />
    </Card>
  );
}
