import { useEffect, useState, type ReactElement } from 'react';
import { CrashBoundary } from '@rubrica/shared/plain';
import { Frame } from '../../widget/components/parts/frame';
import {
  FailureScreen,
  LoadingScreen,
  UnopenedScreen,
} from '../../widget/components/parts/status-screens';
import { openChat, type Opened } from '../flow/open-chat';
import { Conversation } from './conversation';
import { Greeting } from './greeting';

/** `/chat`: from the first message to the contract's link. */
export function ChatPage(): ReactElement {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);

  useEffect(() => {
    openChat().then(setOpened, (error: unknown) => setFailure({ error }));
  }, []);

  function screen(): ReactElement {
    if (!opened) return failure ? <UnopenedScreen {...failure} /> : <LoadingScreen />;
    const { company, begun } = opened;
    if (!begun) return <Greeting company={company} onBegun={setOpened} />;
    return <Conversation company={company} begun={begun} />;
  }

  return (
    <Frame company={opened?.company} footer="Solicitud con Rúbrica">
      <CrashBoundary fallback={(crash) => <FailureScreen error={crash} />}>
        {screen()}
      </CrashBoundary>
    </Frame>
  );
}
