import { Box, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { StatePanel } from './state-panel';

export interface ReportedFailure {
  error: unknown;
  /** The same id is in the console, beside the cause. */
  reference: string;
}

/** `source` names the application at fault. */
export function reportFailure(source: string, error: unknown): ReportedFailure {
  const reference = `${source}-${Date.now().toString(36)}`;
  console.error(`[${source}] failed, reference ${reference}`, error);
  return { error, reference };
}

export interface FailurePanelProps {
  failure: ReportedFailure;
  onRetry: () => void;
}

export function FailurePanel({ failure, onRetry }: FailurePanelProps): ReactElement {
  const { error, reference } = failure;
  return (
    <StatePanel state="error" headingAs="h1" action={{ onClick: onRetry }}>
      <Text color="fg.muted" textStyle="xs">
        Referencia: <code>{reference}</code>
      </Text>
      {process.env.NODE_ENV === 'development' && error instanceof Error && (
        <Box as="pre" maxW="full" textAlign="left" textStyle="xs" whiteSpace="pre-wrap">
          {error.stack}
        </Box>
      )}
    </StatePanel>
  );
}
