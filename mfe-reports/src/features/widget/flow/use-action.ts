import { useRef, useState } from 'react';
import { isApiError, isTransient } from '@rubrica/shared/api';
import { problemOf } from '../api/problems';
import type { OnSent } from '../api/widget-api';
import { useWidget } from './widget-context';

type Task = (onSent: OnSent) => Promise<void>;

export interface Action {
  /** Does nothing while an earlier run is unfinished, so a double tap acts once. */
  run: (task: Task) => void;
  isRunning: boolean;
  /** How much of the task's upload has gone, from 0 to 1. Null until some has. */
  sent: number | null;
  problem: string | null;
  /** Runs the same task again. Set when it failed through no fault of what was sent. */
  retry: (() => void) | null;
  clearProblem: () => void;
}

export function useAction(): Action {
  const { refresh } = useWidget();
  const busy = useRef(false);
  const [isRunning, setRunning] = useState(false);
  const [sent, setSent] = useState<number | null>(null);
  const [failure, setFailure] = useState<{ error: unknown; task: Task } | null>(null);

  const run = (task: Task): void => {
    if (busy.current) return;
    busy.current = true;
    setRunning(true);
    setSent(null);
    setFailure(null);
    void task(setSent)
      .catch((error: unknown) => {
        setFailure({ error, task });
        // A refusal may have cost a try, or ended the report. A lost answer may have been a yes.
        if (isApiError(error)) void refresh();
      })
      .finally(() => {
        busy.current = false;
        setRunning(false);
      });
  };

  return {
    run,
    isRunning,
    sent,
    problem: failure && problemOf(failure.error),
    retry: failure && isTransient(failure.error) ? () => run(failure.task) : null,
    clearProblem: () => setFailure(null),
  };
}
