import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { Box, ButtonLink, Flex, Link, Logo, useLocation } from '@rubrica/shared/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../routing/paths';
import { Main } from './main';
import { MarketingPanel } from './marketing-panel';

function CornerLinks({ narrow }: { narrow: boolean }): ReactElement {
  const { pathname } = useLocation();
  const isLoggedIn = useSession((session) => session.user !== null);
  return (
    <Flex as="nav" aria-label="Otras páginas" ml="auto" gap="2">
      {pathname !== PATHS.verify && hasRoute(PATHS.verify) && (
        <ButtonLink to={PATHS.verify} variant="ghost" size="small" icon={<ShieldCheck />}>
          Verificar documento
        </ButtonLink>
      )}
      {!narrow && (
        <ButtonLink to={isLoggedIn ? PATHS.dashboard : PATHS.login} variant="outline" size="small">
          {isLoggedIn ? 'Ir al dashboard' : 'Iniciar sesión'}
        </ButtonLink>
      )}
    </Flex>
  );
}

interface PublicLayoutProps {
  /** A centred form, rather than a wide column that starts at the top. */
  narrow: boolean;
  children: ReactNode;
}

export function PublicLayout({ narrow, children }: PublicLayoutProps): ReactElement {
  return (
    <Flex minH="100vh">
      <MarketingPanel width={narrow ? '44%' : '34%'} />
      <Flex direction="column" flex="1" minW="0" px={{ base: '4', md: '8' }}>
        <Flex as="header" wrap="wrap" align="center" minH={{ base: '16', md: '20' }}>
          <Box asChild hideFrom="lg" rounded="lg">
            <Link to={PATHS.login}>
              <Logo />
            </Link>
          </Box>
          <CornerLinks narrow={narrow} />
        </Flex>
        <Main
          w="full"
          maxW={narrow ? 'sm' : '3xl'}
          mx="auto"
          my={{ md: narrow ? 'auto' : '0' }}
          pt="6"
          pb={{ base: '10', md: '24' }}
        >
          {children}
        </Main>
      </Flex>
    </Flex>
  );
}
