import type { ReactElement } from 'react';
import { describeEvidence, describeVerification } from '@rubrica/shared/contracts';
import { Card, Stack } from '@rubrica/shared/ui';
import { Hash } from '../../../lib/hash';
import { Finding, Result, ResultCard } from '../../../lib/result-card';
import type { VerifiedFile } from '../api/use-verify';

export function Verdict({ fileName, verification }: VerifiedFile): ReactElement {
  const isEvidence = 'evidence' in verification;
  const { tone, headline, answers, signatures } = isEvidence
    ? describeEvidence(verification)
    : describeVerification(verification);

  return (
    <Result>
      <ResultCard tone={tone} headline={headline} subject={fileName}>
        {answers.map(({ question, answer, tone }) => (
          <Finding key={question} tone={tone} title={question}>
            {answer}
          </Finding>
        ))}
        {verification.sha256 && (
          <Finding
            tone="neutral"
            title={`Hash del ${isEvidence ? 'PDF firmado' : 'archivo'} (SHA-256)`}
          >
            <Hash>{verification.sha256}</Hash>
            <p>
              {verification.known
                ? 'Coincide con el de un archivo de esta instalación.'
                : 'Esta instalación no tiene registro de este archivo exacto.'}
            </p>
          </Finding>
        )}
      </ResultCard>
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
    </Result>
  );
}
