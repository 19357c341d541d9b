import { lazy, Suspense, useState, type ReactElement } from 'react';
import { CrashBoundary } from '@rubrica/shared/plain';
import { useParentMessages } from '../flow/embedding';
import type { Opened } from '../flow/open-widget';
import { readStored, store } from '../flow/stored';
import { useProgress } from '../flow/use-progress';
import { WidgetContext, type Widget } from '../flow/widget-context';
import { ConsentScreen } from './consent-screen';
import { CurrentStep } from './current-step';
import { EndScreen } from './end-screen';
import { FailureScreen, DeadLinkScreen, LoadingScreen } from './parts/status-screens';
import { RequestScreen } from './request-screen';

const HandOver = lazy(async () => ({ default: (await import('./hand-over/hand-over')).HandOver }));

export function Verification(opened: Opened): ReactElement {
  const { state, isDead, moveTo, refresh } = useProgress(opened);
  const [hasReadRequest, setReadRequest] = useState(false);
  const [handedOver, setHandedOver] = useState<'now' | 'earlier' | null>(() =>
    state.handOver !== 'none' && readStored(state.id, 'handed-over') ? 'earlier' : null,
  );
  useParentMessages(state.id, state.progress === 'completed');

  function handOver(isOn: boolean): void {
    store(state.id, 'handed-over', isOn ? 'true' : null);
    setHandedOver(isOn ? 'now' : null);
  }

  function screen(): ReactElement {
    if (isDead) return <DeadLinkScreen />;
    if (state.progress === 'completed') return <EndScreen />;
    if (!state.hasConsent) return <ConsentScreen />;
    if (handedOver) {
      return <HandOver isResumed={handedOver === 'earlier'} onStay={() => handOver(false)} />;
    }
    if (state.request && !hasReadRequest) {
      return <RequestScreen message={state.request.message} onRead={() => setReadRequest(true)} />;
    }
    return <CurrentStep />;
  }

  const widget: Widget = { ...opened, state, moveTo, refresh, startHandOver: () => handOver(true) };
  return (
    <WidgetContext value={widget}>
      <CrashBoundary fallback={(crash) => <FailureScreen error={crash} />}>
        <Suspense fallback={<LoadingScreen />}>{screen()}</Suspense>
      </CrashBoundary>
    </WidgetContext>
  );
}
