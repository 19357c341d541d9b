import { CircleCheck, CircleDashed, CircleX, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  CHECK_RESULT_WORDS,
  CHECK_WORDS,
  KYC_LIMITS_NOTE,
  type Report,
  type ReportCheck,
} from '@rubrica/shared/contracts';
import { Box, Card, Flex, Stack, Text, type Tone } from '@rubrica/shared/ui';
import { RESULT_WORDS } from '../../../lib/result-words';

const LOOKS: Record<ReportCheck['result'], [LucideIcon, Tone]> = {
  passed: [CircleCheck, 'success'],
  doubtful: [TriangleAlert, 'warning'],
  failed: [CircleX, 'error'],
  not_run: [CircleDashed, 'neutral'],
};

function CheckRow({ name, result, reason }: ReportCheck): ReactElement {
  const [Icon, tone] = LOOKS[result];
  return (
    <Flex as="li" aria-label={CHECK_WORDS[name]} gap="3" textStyle="sm">
      <Box flexShrink={0} mt="1px" color={`${tone}.solid`}>
        <Icon size={18} />
      </Box>
      <Box flex="1" minW="0">
        <Flex justify="space-between" align="baseline" gap="3">
          <Text fontWeight="medium">{CHECK_WORDS[name]}</Text>
          <Text flexShrink={0} color={`${tone}.fg`} textStyle="xs" fontWeight="medium">
            {CHECK_RESULT_WORDS[result]}
          </Text>
        </Flex>
        <Text color="fg.muted">{reason}</Text>
      </Box>
    </Flex>
  );
}

export function ChecksCard({ report }: { report: Report }): ReactElement {
  const { checks, progress, validity } = report;
  return (
    <Card
      gridArea="checks"
      title="Comprobaciones"
      description={progress === 'completed' && `Resultado automático: ${RESULT_WORDS[validity]}`}
    >
      <Stack as="ul" gap="4">
        {checks.map((check) => (
          <CheckRow key={check.name} {...check} />
        ))}
      </Stack>
      <Text mt="5" pt="4" borderTopWidth="1px" color="fg.muted" textStyle="xs">
        {KYC_LIMITS_NOTE}
      </Text>
    </Card>
  );
}
