import { ScanFace } from 'lucide-react';
import type { ReactElement } from 'react';
import { KYC_STATE_WORDS, type KycState, type SignerDetails } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { Box, Flex, Text, TextLink } from '@rubrica/shared/ui';
import { reportPath } from '../../../lib/paths';

const COLORS: Record<KycState, string> = {
  needed: 'fg.muted',
  in_progress: 'fg.muted',
  in_review: 'warning.fg',
  rejected: 'fg.error',
  wrong_person: 'fg.error',
  verified: 'success.fg',
};

export function SignerIdentity({
  state,
  reportId,
}: NonNullable<SignerDetails['kyc']>): ReactElement {
  const path = reportId && reportPath(reportId);
  return (
    <Flex wrap="wrap" align="center" columnGap="3" textStyle="sm">
      <Flex align="center" gap="2" color={COLORS[state]}>
        <Box flexShrink={0}>
          <ScanFace size={16} />
        </Box>
        <Text fontWeight="medium">{KYC_STATE_WORDS[state]}</Text>
      </Flex>
      {path && hasRoute(path) && (
        <TextLink to={path} py="1">
          {state === 'in_review' ? 'Revisar verificación' : 'Ver verificación'}
        </TextLink>
      )}
    </Flex>
  );
}
