import type { ReactElement } from 'react';
import { Command } from '@rubrica/shared/sending';
import { Anchor, Card, Stack, Text } from '@rubrica/shared/ui';
import { rootCertificateUrl } from '../../../lib/public-links';

export function OfflineHelp(): ReactElement {
  return (
    <Card title="Compruébalo por tu cuenta">
      <Stack gap="3" textStyle="sm">
        <Text color="fg.muted">
          La misma revisión funciona sin conexión y sin este servidor. Descarga el{' '}
          <Anchor href={rootCertificateUrl()} download="root.pem">
            certificado raíz (root.pem)
          </Anchor>{' '}
          y ejecuta esto en una carpeta que tenga Rúbrica instalado, con tu PDF o tu ZIP en lugar de
          FILE:
        </Text>
        <Command>npx --no-install rubrica verify FILE --trust root.pem</Command>
        <Text color="fg.muted">
          Ya reconoce las raíces del SAT y de la Secretaría de Economía. Para cualquier otra
          autoridad, añade su certificado de la misma forma.
        </Text>
      </Stack>
    </Card>
  );
}
