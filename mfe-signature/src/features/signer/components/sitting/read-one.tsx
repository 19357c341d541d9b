import { useCallback, useState, type ReactElement } from 'react';
import type { Reading } from '../../flow/draft';
import { useLoaded } from '../../flow/use-loaded';
import type { ApiFor } from '../../sitting/document-apis';
import { Button } from '../parts/button';
import { FailureCard, LoadingCard } from '../parts/status-card';
import { ReadStep } from '../steps/read-step';

interface ReadOneProps {
  apiFor: ApiFor;
  documentId: string;
  onSeen: (reading: Reading) => void;
  onRead: (reading: Reading) => void;
  onBack: () => void;
}

/** Shows one of the list's documents, and signs nothing. */
export function ReadOne(props: ReadOneProps): ReactElement {
  const { apiFor, documentId, onSeen, onRead, onBack } = props;
  const [fraction, setFraction] = useState(0);
  const open = useCallback(async () => (await apiFor(documentId)).view(), [apiFor, documentId]);
  const opened = useLoaded(open);
  const loadFile = useCallback(
    async () => (await apiFor(documentId)).file(setFraction),
    [apiFor, documentId],
  );
  const served = useLoaded(loadFile, { isWanted: opened.value !== null });
  const wayOut = (
    <Button variant="text" onClick={onBack}>
      Volver a la lista
    </Button>
  );

  const failed = [opened, served].find(({ error }) => error !== null);
  if (failed) {
    return (
      <FailureCard error={failed.error} onRetry={() => void failed.reload()}>
        {wayOut}
      </FailureCard>
    );
  }
  if (!opened.value) return <LoadingCard />;
  return (
    <ReadStep
      view={opened.value}
      served={served}
      servedFraction={fraction}
      progress="Al continuar, queda entre los elegidos"
      notice={null}
      wayOut={wayOut}
      onSeen={onSeen}
      onRead={onRead}
    />
  );
}
