import type { ChangeEvent, ReactElement, ReactNode } from 'react';
import { getRegistry } from '@rubrica/shared/api';
import { Card, Checkbox, Notice, Stack } from '@rubrica/shared/ui';
import type { Draft } from '../draft/draft';

type Option = 'ordered' | 'allowAllPages' | 'sendEmailToUser';

interface OptionsCardProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
  /** The button that sends, with its progress and problems. */
  children: ReactNode;
}

interface Toggle {
  checked: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export function OptionsCard({ draft, onChange, children }: OptionsCardProps): ReactElement {
  const toggle = (option: Option): Toggle => ({
    checked: draft[option],
    onChange: (event) => onChange({ [option]: event.target.checked }),
  });

  return (
    <Card title="Envío" gridArea="options">
      <Stack gap="4">
        <Stack gap={{ base: '0', md: '2' }}>
          <Checkbox hint="Cada quien firma después del anterior." {...toggle('ordered')}>
            Firmar en orden
          </Checkbox>
          <Checkbox hint="Cada firmante decide si repite su firma." {...toggle('allowAllPages')}>
            Permitir firmar en todas las páginas
          </Checkbox>
          <Checkbox hint="También podrás copiar cada enlace." {...toggle('sendEmailToUser')}>
            Enviar la invitación por correo
          </Checkbox>
        </Stack>
        {draft.sendEmailToUser && !getRegistry().installation.sendsMail && (
          <Notice kind="warning">
            Esta instalación no tiene correo configurado, así que no se enviará ninguno. En la
            siguiente pantalla podrás copiar el enlace de cada firmante.
          </Notice>
        )}
        {children}
      </Stack>
    </Card>
  );
}
