import type { NavEntry } from '@rubrica/shared/contracts';
import { chakra, Link } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';

export const SidebarItem = chakra('button', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    w: 'full',
    minH: { base: '11', lg: '10' },
    px: '11px',
    rounded: 'lg',
    color: 'night.fg',
    textStyle: 'sm',
    fontWeight: 'medium',
    cursor: 'pointer',
    '&:hover:not([aria-current])': { bg: 'night.subtle', color: 'white' },
    _focusVisible: { outlineColor: 'white', outlineOffset: '-2px' },
    '&[aria-current]': { bg: 'night.muted', color: 'white' },
    '& svg': { flexShrink: 0 },
  },
});

interface SidebarLinkProps {
  entry: NavEntry;
  isCurrent: boolean;
  collapsed?: boolean;
  onClick?: () => void;
}

export function SidebarLink({
  entry,
  isCurrent,
  collapsed,
  onClick,
}: SidebarLinkProps): ReactElement {
  return (
    <SidebarItem asChild>
      <Link
        to={entry.path}
        aria-current={isCurrent ? 'page' : undefined}
        title={collapsed ? entry.label : undefined}
        onClick={onClick}
      >
        <svg
          aria-hidden
          width="18"
          height="18"
          viewBox="0 0 24 24"
          fill="none"
          stroke="currentColor"
          strokeWidth="2"
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          {entry.icon.map((outline) => (
            <path key={outline} d={outline} />
          ))}
        </svg>
        <chakra.span srOnly={collapsed || undefined}>{entry.label}</chakra.span>
      </Link>
    </SidebarItem>
  );
}
