import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { Box, Center, Flex, IconButton, Link, Text } from '@rubrica/shared/ui';
import { Menu, PanelLeftClose, PanelLeftOpen, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { PATHS } from '../routing/paths';

function Account(): ReactElement {
  const company = useSession((session) => session.company);
  const content = (
    <>
      <Box minW="0" textAlign="right">
        {company && (
          <Text truncate textStyle="sm" fontWeight="medium">
            {company.name}
          </Text>
        )}
        <Text truncate color="fg.muted" textStyle={company ? 'xs' : 'sm'}>
          {company?.email_owner || 'Administrador'}
        </Text>
      </Box>
      <Center boxSize="9" flexShrink={0} rounded="full" bg="brand.subtle" color="brand.fg">
        <UserRound size={18} />
      </Center>
    </>
  );

  const isLinked = company !== null && hasRoute(PATHS.company);
  return (
    <Flex
      asChild={isLinked}
      align="center"
      gap="3"
      minW="0"
      maxW="sm"
      minH="11"
      ml="auto"
      rounded="lg"
    >
      {isLinked ? <Link to={PATHS.company}>{content}</Link> : content}
    </Flex>
  );
}

interface TopBarProps {
  isCollapsed: boolean;
  onToggleCollapsed: () => void;
  onOpenDrawer: () => void;
}

export function TopBar({
  isCollapsed,
  onToggleCollapsed,
  onOpenDrawer,
}: TopBarProps): ReactElement {
  return (
    <Flex
      as="header"
      align="center"
      gap="4"
      h="16"
      pl={{ base: '1', md: '5' }}
      pr={{ base: '4', md: '8' }}
      borderBottomWidth="1px"
      bg="bg.panel"
    >
      <IconButton
        hideFrom="lg"
        label="Abrir menú"
        icon={<Menu />}
        fontSize="lg"
        onClick={onOpenDrawer}
      />
      <IconButton
        hideBelow="lg"
        label={isCollapsed ? 'Expandir menú' : 'Contraer menú'}
        icon={isCollapsed ? <PanelLeftOpen /> : <PanelLeftClose />}
        fontSize="md"
        onClick={onToggleCollapsed}
      />
      <Account />
    </Flex>
  );
}
