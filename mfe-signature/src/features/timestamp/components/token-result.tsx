import type { ReactElement } from 'react';
import { Card, DetailList } from '@rubrica/shared/ui';
import { formatExactTime } from '../../../lib/format-time';
import { Hash } from '../../../lib/hash';
import { Finding, Result, ResultCard } from '../../../lib/result-card';
import { ALGORITHM_NAMES, describeToken } from '../api/describe-token';
import type { CheckedToken } from '../api/use-check-token';

export function TokenResult(props: CheckedToken & { fileName?: string }): ReactElement {
  const { check, hash, fileName } = props;
  const { tone, headline, findings } = describeToken(
    check,
    fileName === undefined ? 'hash' : 'file',
  );
  const algorithm = ALGORITHM_NAMES[check.hashAlgorithm];

  return (
    <Result>
      <ResultCard tone={tone} headline={headline} subject={fileName}>
        {findings.map(({ title, text, tone }) => (
          <Finding key={title} tone={tone} title={title}>
            {text}
          </Finding>
        ))}
      </ResultCard>
      <Card title="Lo que dice el sello" overflowWrap="anywhere">
        <DetailList
          details={[
            { label: 'Autoridad', value: check.issuer ?? 'No trae su certificado' },
            { label: 'Fecha y hora', value: formatExactTime(check.time) },
            { label: 'Número de serie', value: <Hash>{check.serial}</Hash> },
            { label: 'Política', value: <Hash>{check.policy}</Hash> },
            { label: `${algorithm} sellado`, value: <Hash>{check.hash}</Hash> },
            ...(check.matches
              ? []
              : [{ label: `${algorithm} del original`, value: <Hash>{hash}</Hash> }]),
          ]}
        />
      </Card>
    </Result>
  );
}
