import { chakra, Flex } from '@chakra-ui/react';
import { useState, type ReactElement } from 'react';
import { DEFAULT_PRIMARY } from '../../contracts';

/** The product's mark, with its name in the surrounding text colour unless `compact`. */
export function Logo({ compact }: { compact?: boolean }): ReactElement {
  return (
    <Flex
      role="img"
      aria-label="Rúbrica"
      align="center"
      gap="2.5"
      flexShrink={0}
      textStyle="lg"
      fontWeight="semibold"
      letterSpacing="tight"
    >
      <svg width="32" height="32" viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="8" fill={DEFAULT_PRIMARY} />
        <path
          d="M7 20c5-2 10-8 8-11s-6 5-4 11c1 2 3-4 5-3s0 3 2 3 3-2 7-3M9 24.5h14"
          fill="none"
          stroke="#fff"
          strokeWidth="1.8"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      {!compact && 'Rúbrica'}
    </Flex>
  );
}

export interface CompanyLogoProps {
  company: { name: string; logoUrl: string | null } | null;
  compact?: boolean;
}

/** Falls back to the product's logo when the company has none or it does not load. */
export function CompanyLogo({ company, compact }: CompanyLogoProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  if (!company?.logoUrl || company.logoUrl === brokenUrl) return <Logo compact={compact} />;
  return (
    <chakra.img
      src={company.logoUrl}
      alt={`Logo de ${company.name}`}
      h="10"
      w={compact ? '10' : 'auto'}
      maxW="40"
      p="1"
      rounded="lg"
      bg="white"
      objectFit="contain"
      onError={() => setBrokenUrl(company.logoUrl)}
    />
  );
}
