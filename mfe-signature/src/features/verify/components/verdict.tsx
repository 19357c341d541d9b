import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { describeVerification } from '@rubrica/shared/contracts';
import { Box, Card, Flex, Heading, Stack, Text } from '@rubrica/shared/ui';
import { Hash } from '../../../lib/hash';
import type { VerifiedFile } from '../api/use-verify';

const ICONS = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert, neutral: Info };

interface FindingProps {
  tone: keyof typeof ICONS;
  title: string;
  children: ReactNode;
}

function Finding({ tone, title, children }: FindingProps): ReactElement {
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

export function Verdict({ fileName, verification }: VerifiedFile): ReactElement {
  const { tone, headline, answers, signatures } = describeVerification(verification);
  const Icon = ICONS[tone];
  const heading = useRef<HTMLHeadingElement>(null);

  // Reads the verdict aloud, and on a phone brings it into view.
  useEffect(() => heading.current?.focus(), []);

  return (
    <Stack as="section" aria-label="Resultado" gap="6">
      <Card flush>
        <Flex gap="3" p={{ base: '4', md: '6' }} bg={`${tone}.subtle`} color={`${tone}.fg`}>
          <Box flexShrink={0}>
            <Icon size={28} />
          </Box>
          <Box minW="0" overflowWrap="anywhere">
            <Heading ref={heading} as="h2" size="lg" tabIndex={-1}>
              {headline}
            </Heading>
            <Text textStyle="sm">{fileName}</Text>
          </Box>
        </Flex>
        <Stack as="ul" gap="4" p={{ base: '4', md: '6' }}>
          {answers.map(({ question, answer, tone }) => (
            <Finding key={question} tone={tone} title={question}>
              {answer}
            </Finding>
          ))}
          <Finding tone="neutral" title="Hash del archivo (SHA-256)">
            <Hash>{verification.sha256}</Hash>
            <p>
              {verification.known
                ? 'Coincide con el de un archivo de esta instalación.'
                : 'Esta instalación no tiene registro de este archivo exacto.'}
            </p>
          </Finding>
        </Stack>
      </Card>
      {signatures.length > 0 && (
        <Card title="Firmas y sellos">
          <Stack as="ol" gap="4">
            {signatures.map(({ title, lines, tone }, position) => (
              <Finding key={position} tone={tone} title={title}>
                {lines.map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </Finding>
            ))}
          </Stack>
        </Card>
      )}
    </Stack>
  );
}
