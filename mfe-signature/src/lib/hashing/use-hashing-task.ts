import { useEffect, useRef, useState } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { HashOptions } from './hash-file';

export type Controls = Required<Pick<HashOptions, 'signal' | 'onProgress'>>;

interface TaskState<Answer> {
  /** From 0 to 1 while it is under way, and otherwise null. */
  fraction: number | null;
  answer?: Answer;
  problem?: string;
  /** What was thrown, for a caller that tells problems apart. */
  error?: unknown;
}

export interface HashingTask<Input, Answer> extends TaskState<Answer> {
  /** Replaces the task under way, whose answer is then never shown. */
  start: (input: Input) => void;
  /** Stops the task, and forgets its answer. */
  reset: () => void;
}

const IDLE = { fraction: null };

/** Work that reads a file for a long time: it reports progress, and stops when the view is gone. */
export function useHashingTask<Input, Answer>(
  run: (input: Input, controls: Controls) => Promise<Answer>,
): HashingTask<Input, Answer> {
  const [state, setState] = useState<TaskState<Answer>>(IDLE);
  const current = useRef<AbortController>(null);

  useEffect(() => () => current.current?.abort(), []);

  const reset = (): void => {
    current.current?.abort();
    setState(IDLE);
  };

  const start = (input: Input): void => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: TaskState<Answer>): void => {
      if (!signal.aborted) setState(next);
    };
    show({ fraction: 0 });
    run(input, { signal, onProgress: (fraction) => show({ fraction }) }).then(
      (answer) => show({ ...IDLE, answer }),
      (error: unknown) => show({ ...IDLE, error, problem: errorMessage(error) }),
    );
  };

  return { ...state, start, reset };
}
