import { Box, Flex, type FlexProps } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { AlertKind } from './alert-store';

const ICONS = { success: CircleCheck, error: CircleAlert, warning: TriangleAlert, info: Info };

export interface NoticeProps extends Omit<FlexProps, 'title'> {
  kind?: AlertKind;
  title?: ReactNode;
  action?: ReactNode;
}

/** A message that stays in the page. */
export function Notice({
  kind = 'info',
  title,
  action,
  children,
  ...rest
}: NoticeProps): ReactElement {
  const KindIcon = ICONS[kind];
  return (
    <Flex
      role={kind === 'error' ? 'alert' : 'status'}
      align="flex-start"
      gap="3"
      px="4"
      py="3"
      borderWidth="1px"
      borderColor={`${kind}.muted`}
      rounded="lg"
      bg={`${kind}.subtle`}
      color={`${kind}.fg`}
      textStyle="sm"
      {...rest}
    >
      <Box flexShrink={0} mt="1px">
        <KindIcon size={18} />
      </Box>
      <Box flex="1" minW="0">
        {title && <Box fontWeight="semibold">{title}</Box>}
        {children}
      </Box>
      {action}
    </Flex>
  );
}
