import { useEffect, useEffectEvent } from 'react';

/** Runs a task every so often while the page is in view, and on coming back to it. */
export function useWhileVisible(task: () => void, everyMs: number | null): void {
  const run = useEffectEvent(task);

  useEffect(() => {
    if (everyMs === null) return;
    const runIfVisible = (): void => {
      if (document.visibilityState === 'visible') run();
    };
    const timer = setInterval(runIfVisible, everyMs);
    document.addEventListener('visibilitychange', runIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', runIfVisible);
    };
  }, [everyMs]);
}
