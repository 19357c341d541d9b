import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../errors';

type Work = (onPercent: (percent: number) => void, signal: AbortSignal) => void | Promise<void>;

interface Task {
  /** Null unless it is running. */
  percent: number | null;
  problem: string | null;
  run: (work: Work) => void;
  stop: () => void;
}

/** A form's work, which stops when the form goes away. */
export function useTask(): Task {
  const [percent, setPercent] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  function stop(): void {
    running.current?.abort();
    setPercent(null);
    setProblem(null);
  }

  async function run(work: Work): Promise<void> {
    stop();
    running.current = new AbortController();
    const { signal } = running.current;
    setPercent(0);
    try {
      await work(setPercent, signal);
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error, 'Algo salió mal. Intenta de nuevo.'));
    }
    if (!signal.aborted) setPercent(null);
  }

  return { percent, problem, stop, run: (work) => void run(work) };
}
