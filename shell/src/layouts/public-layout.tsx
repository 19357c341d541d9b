import { Box, Flex, Link, Logo } from '@rubrica/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { PATHS } from '../routing/paths';
import { Main } from './main';
import { MarketingPanel } from './marketing-panel';
import { PublicLinks, SessionLink } from './public-links';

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
        <Flex
          as="header"
          wrap="wrap"
          align="center"
          gap="2"
          pt={{ base: '3', md: '0' }}
          minH={{ base: '16', md: '20' }}
        >
          <Box asChild hideFrom="lg" rounded="lg">
            <Link to={PATHS.login}>
              <Logo />
            </Link>
          </Box>
          <PublicLinks />
          {!narrow && <SessionLink />}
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
