import { hasRoute } from '@rubrica/shared/federation';
import { useSession } from '@rubrica/shared/session';
import { ButtonLink, Flex, useLocation } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { PATHS } from '../routing/paths';

const PAGES = [
  { path: PATHS.verify, label: 'Verificar' },
  { path: PATHS.search, label: 'Mis firmas' },
  { path: PATHS.timestamp, label: 'Sellos de tiempo' },
];

/** The pages that need no account. On a phone they take a row of their own. */
export function PublicLinks(): ReactElement | null {
  const { pathname } = useLocation();
  const pages = PAGES.filter(({ path }) => hasRoute(path));
  if (pages.length === 0) return null;

  return (
    <Flex
      as="nav"
      aria-label="Otras páginas"
      wrap="wrap"
      justify={{ base: 'space-between', md: 'flex-end' }}
      flex={{ base: '1 0 100%', md: '1' }}
      order={{ base: 1, md: 0 }}
      gap={{ md: '1' }}
    >
      {pages.map(({ path, label }) => (
        <ButtonLink
          key={path}
          to={path}
          variant="ghost"
          size="small"
          aria-current={pathname === path ? 'page' : undefined}
          _currentPage={{ bg: 'brand.subtle', color: 'brand.fg' }}
        >
          {label}
        </ButtonLink>
      ))}
    </Flex>
  );
}

export function SessionLink(): ReactElement {
  const isLoggedIn = useSession((session) => session.user !== null);
  return (
    <ButtonLink
      to={isLoggedIn ? PATHS.dashboard : PATHS.login}
      variant="outline"
      size="small"
      ml="auto"
    >
      {isLoggedIn ? 'Ir al dashboard' : 'Iniciar sesión'}
    </ButtonLink>
  );
}
