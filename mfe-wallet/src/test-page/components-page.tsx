import {
  Card,
  DetailList,
  FileDrop,
  formatBytes,
  Grid,
  PageContainer,
  Stack,
  Text,
} from '@rubrica/shared/ui';
import { useState, type ReactElement } from 'react';
import type { WalletSigned } from '../public/mount';
import { WalletElement } from './wallet-element';

const SAMPLE = new File(['Documento de prueba de Rúbrica\n'], 'documento-de-prueba.txt');

export function ComponentsPage(): ReactElement {
  const [file, setFile] = useState(SAMPLE);
  const [signed, setSigned] = useState<WalletSigned | null>(null);

  function pick(picked: File): void {
    setFile(picked);
    setSigned(null);
  }

  return (
    <PageContainer
      title="Selector de wallet"
      subtitle="Prueba lo que ven tus firmantes. El archivo no sale de tu navegador, y la firma no se guarda."
      breadcrumb={[{ label: 'Componentes' }]}
    >
      <Grid gap="6" alignItems="start" templateColumns={{ base: '1fr', lg: '1fr 1fr' }}>
        <Card title="Documento">
          <Stack gap="4">
            <Text textStyle="sm" overflowWrap="anywhere">
              {file.name} · {formatBytes(file.size)}
            </Text>
            <FileDrop label="Probar con otro archivo" onFile={pick} />
          </Stack>
        </Card>
        <Card title="Wallet">
          <WalletElement file={file} onSigned={setSigned} />
        </Card>
      </Grid>
      {signed && (
        <Card title="Resultado" overflowWrap="anywhere">
          <DetailList
            details={[
              { label: 'Dirección', value: <code>{signed.wallet}</code> },
              { label: 'SHA-256', value: <code>{signed.hash}</code> },
              { label: 'Firma', value: <code>{signed.signature}</code> },
            ]}
          />
        </Card>
      )}
    </PageContainer>
  );
}
