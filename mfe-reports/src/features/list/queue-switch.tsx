import type { ReactElement } from 'react';
import { Badge, Button, Flex, type ButtonProps } from '@rubrica/shared/ui';
import { useReviewQueue } from '../../lib/report-list';

interface QueueSwitchProps {
  isQueue: boolean;
  onChange: (isQueue: boolean) => void;
}

export function QueueSwitch({ isQueue, onChange }: QueueSwitchProps): ReactElement {
  const waiting = useReviewQueue().data?.total;
  const choice = (queue: boolean): ButtonProps => ({
    size: 'small',
    flex: '1 0 auto',
    variant: queue === isQueue ? 'outline' : 'ghost',
    'aria-pressed': queue === isQueue,
    onClick: () => onChange(queue),
  });

  return (
    <Flex
      role="group"
      aria-label="Vista"
      w={{ base: 'full', sm: 'auto' }}
      gap="1"
      p="1"
      rounded="xl"
      bg="bg.muted"
    >
      <Button {...choice(false)}>Todos</Button>
      <Button {...choice(true)}>
        Por revisar{' '}
        {Boolean(waiting) && (
          <Badge tone="warning" py="0">
            {waiting}
          </Badge>
        )}
      </Button>
    </Flex>
  );
}
