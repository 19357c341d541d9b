import type { RegistryRemote } from '@rubrica/shared/contracts';
import {
  FailurePanel,
  PageSkeleton,
  reportFailure,
  type ReportedFailure,
} from '@rubrica/shared/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ensureRegistered, showApplication } from './applications';
import { loadLifecycles } from './load-lifecycles';

type Area = { phase: 'loading' | 'ready' } | { phase: 'failed'; failure: ReportedFailure };

/** Where a remote draws. Whatever goes wrong with it stays inside. */
export function RemoteArea({ remote }: { remote: RegistryRemote }): ReactElement {
  const slot = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Area>({ phase: 'loading' });
  const { phase } = area;

  useEffect(() => {
    const fail = (error: unknown): void =>
      setArea({ phase: 'failed', failure: reportFailure(remote.name, error) });

    if (phase === 'ready' && slot.current) return showApplication(remote.name, slot.current, fail);
    if (phase === 'loading') {
      loadLifecycles(remote)
        .then((lifecycles) => ensureRegistered(remote.name, lifecycles))
        .then(() => setArea({ phase: 'ready' }), fail);
    }
  }, [phase, remote]);

  if (area.phase === 'failed') {
    return <FailurePanel failure={area.failure} onRetry={() => setArea({ phase: 'loading' })} />;
  }
  return phase === 'loading' ? <PageSkeleton /> : <div ref={slot} />;
}
