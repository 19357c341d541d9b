import { useRef, useState } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { problemOf } from '../api/problems';
import { useWidget } from './widget-context';

export interface Action {
  /** Does nothing while an earlier run is unfinished, so a double tap acts once. */
  run: (task: () => Promise<void>) => void;
  isRunning: boolean;
  problem: string | null;
  clearProblem: () => void;
}

export function useAction(): Action {
  const { refresh } = useWidget();
  const busy = useRef(false);
  const [isRunning, setRunning] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const run = (task: () => Promise<void>): void => {
    if (busy.current) return;
    busy.current = true;
    setRunning(true);
    setProblem(null);
    void task()
      .catch((error: unknown) => {
        setProblem(problemOf(error));
        // A refusal may have cost a try, or ended the report. A lost answer may have been a yes.
        if (isApiError(error)) void refresh();
      })
      .finally(() => {
        busy.current = false;
        setRunning(false);
      });
  };

  return { run, isRunning, problem, clearProblem: () => setProblem(null) };
}
