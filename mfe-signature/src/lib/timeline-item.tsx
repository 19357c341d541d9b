import type { ReactElement, ReactNode } from 'react';
import { Box } from '@rubrica/shared/ui';

const DOT_COLORS: Partial<Record<string, string>> = {
  signed: 'success.solid',
  completed: 'success.solid',
  proceeding_completed: 'success.solid',
  declined: 'error.solid',
  cancelled: 'error.solid',
  code_failed: 'warning.solid',
  sealing_failed: 'warning.solid',
  expired: 'warning.solid',
};

interface TimelineItemProps {
  /** The event's type, which colours its dot. */
  type: string;
  children: ReactNode;
}

export function TimelineItem({ type, children }: TimelineItemProps): ReactElement {
  return (
    <Box
      as="li"
      position="relative"
      ml="1"
      pl="5"
      pb="5"
      borderLeftWidth="1px"
      _last={{ pb: '0', borderColor: 'transparent' }}
    >
      <Box
        position="absolute"
        top="1.5"
        left="-5.5px"
        boxSize="2.5"
        rounded="full"
        bg={DOT_COLORS[type] ?? 'border.emphasized'}
        boxShadow="0 0 0 6px white"
      />
      {children}
    </Box>
  );
}
