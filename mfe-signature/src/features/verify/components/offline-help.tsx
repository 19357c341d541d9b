import type { ReactElement } from 'react';
import { Anchor, Card, chakra, Stack, Text } from '@rubrica/shared/ui';
import { rootCertificateUrl } from '../api/use-verify';

export function OfflineHelp(): ReactElement {
  return (
    <Card title="Compruébalo por tu cuenta">
      <Stack gap="3" textStyle="sm">
        <Text color="fg.muted">
          La misma revisión funciona sin conexión y sin este servidor. Descarga el{' '}
          <Anchor href={rootCertificateUrl()} download="root.pem">
            certificado raíz (root.pem)
          </Anchor>{' '}
          y ejecuta esto en una carpeta que tenga Rúbrica instalado, con tu PDF en lugar de FILE:
        </Text>
        <chakra.code p="3" rounded="lg" bg="bg.muted" fontFamily="mono" userSelect="all">
          npx --no-install rubrica verify FILE --trust root.pem
        </chakra.code>
      </Stack>
    </Card>
  );
}
