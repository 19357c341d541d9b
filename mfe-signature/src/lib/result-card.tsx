import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Box, Card, Flex, Heading, Stack, Text } from '@rubrica/shared/ui';

const ICONS = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert, neutral: Info };

export type ResultTone = keyof typeof ICONS;

export interface Statement {
  tone: ResultTone;
  title: string;
  text: string;
}

export interface Description {
  tone: ResultTone;
  headline: string;
  findings: Statement[];
}

interface FindingProps {
  tone: ResultTone;
  title: string;
  children: ReactNode;
}

export function Finding({ tone, title, children }: FindingProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <Flex as="li" gap="3" textStyle="sm">
      <Box flexShrink={0} color={`${tone}.solid`}>
        <Icon size={20} />
      </Box>
      <Box minW="0" overflowWrap="anywhere">
        <Text fontWeight="semibold">{title}</Text>
        <Box color="fg.muted">{children}</Box>
      </Box>
    </Flex>
  );
}

interface ResultCardProps {
  tone: ResultTone;
  headline: string;
  /** What the result is about, such as a file's name. */
  subject?: string;
  /** `Finding`s. */
  children: ReactNode;
}

export function ResultCard({ tone, headline, subject, children }: ResultCardProps): ReactElement {
  const Icon = ICONS[tone];
  const heading = useRef<HTMLHeadingElement>(null);

  // Reads the result aloud, and on a phone brings it into view. Someone who is moving along the
  // tabs with the arrow keys keeps their place.
  useEffect(() => {
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) heading.current?.focus();
  }, []);

  return (
    <Card flush>
      <Flex gap="3" p={{ base: '4', md: '6' }} bg={`${tone}.subtle`} color={`${tone}.fg`}>
        <Box flexShrink={0}>
          <Icon size={28} />
        </Box>
        <Box minW="0" overflowWrap="anywhere">
          <Heading ref={heading} as="h2" size="lg" tabIndex={-1}>
            {headline}
          </Heading>
          {subject && <Text textStyle="sm">{subject}</Text>}
        </Box>
      </Flex>
      <Stack as="ul" gap="4" p={{ base: '4', md: '6' }}>
        {children}
      </Stack>
    </Card>
  );
}

/** Holds a `ResultCard` and the cards that go with it. */
export function Result({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack as="section" aria-label="Resultado" gap="6">
      {children}
    </Stack>
  );
}
