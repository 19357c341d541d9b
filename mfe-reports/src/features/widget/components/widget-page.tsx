import { useEffect, useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { isDeadLink } from '../api/problems';
import { openWidget, type Opened } from '../flow/open-widget';
import { Frame } from './parts/frame';
import { DeadLinkScreen, FailureScreen, LoadingScreen } from './parts/status-screens';
import { Verification } from './verification';

const INCOMPLETE = 'El enlace está incompleto. Ábrelo de nuevo desde el mensaje que recibiste.';

type Outcome = { opened: Opened | null } | { error: unknown };

function screenOf(outcome: Outcome | null): ReactElement {
  if (!outcome) return <LoadingScreen />;
  if ('opened' in outcome) {
    return outcome.opened ? (
      <Verification {...outcome.opened} />
    ) : (
      <DeadLinkScreen why={INCOMPLETE} />
    );
  }
  const { error } = outcome;
  if (isApiError(error, 'hand_over_invalid')) return <DeadLinkScreen why={`${error.message}.`} />;
  return isDeadLink(error) ? <DeadLinkScreen /> : <FailureScreen error={error} />;
}

/** `/verification`: from the link to the receipt. */
export function WidgetPage(): ReactElement {
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  useEffect(() => {
    openWidget().then(
      (opened) => setOutcome({ opened }),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);

  const company = outcome && 'opened' in outcome ? outcome.opened?.company : undefined;
  return <Frame company={company}>{screenOf(outcome)}</Frame>;
}
