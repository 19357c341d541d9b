import type { ReactElement } from 'react';
import { Button, Flex, Progress, Stack, Text } from '@rubrica/shared/ui';

export const STAYS_HERE = 'De cualquier tipo y tamaño. No sale de tu equipo: solo enviamos su hash';

interface HashProgressProps {
  /** Null shows nothing. */
  fraction: number | null;
  /** What happens once the hash is known. */
  afterwards: string;
  onCancel: () => void;
}

export function HashProgress(props: HashProgressProps): ReactElement | null {
  const { fraction, afterwards, onCancel } = props;
  if (fraction === null) return null;
  const isHashing = fraction < 1;

  return (
    <Stack gap="2">
      <Progress label="Avance del cálculo del hash" value={fraction} />
      <Flex align="center" justify="space-between" gap="3" minH="8">
        <Text role="status" color="fg.muted" textStyle="sm">
          {isHashing ? 'Calculando el hash en tu equipo...' : afterwards}
        </Text>
        {isHashing && (
          <Button variant="outline" size="small" onClick={onCancel}>
            Cancelar
          </Button>
        )}
      </Flex>
    </Stack>
  );
}
