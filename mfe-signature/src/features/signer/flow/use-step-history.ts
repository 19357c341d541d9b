import { useEffect, useEffectEvent, useRef } from 'react';

/** The entry that the link opened stands for the first step, and holds no state. */
function entryPosition(): number {
  const state = window.history.state as { signerStep?: unknown } | null;
  return typeof state?.signerStep === 'number' ? state.signerStep : 0;
}

/** Returns to the link's own entry, so that one press of Back leaves the page. */
export function rewindStepHistory(): void {
  if (entryPosition() > 0) window.history.go(-entryPosition());
}

/**
 * Keeps one history entry for each step up to the one shown. `onMove` hears where Back or
 * Forward led, and answers false to have that move undone.
 */
export function useStepHistory(position: number, onMove: (position: number) => boolean): void {
  // `history.go` lands later, with the same event as a press of Back.
  const isTravelling = useRef(false);

  const travel = useEffectEvent((): void => {
    isTravelling.current = true;
    window.history.go(position - entryPosition());
  });

  const align = useEffectEvent((): void => {
    if (isTravelling.current) return;
    if (entryPosition() > position) return travel();
    for (let next = entryPosition() + 1; next <= position; next += 1) {
      window.history.pushState({ signerStep: next }, '');
    }
  });

  const land = useEffectEvent((): void => {
    if (isTravelling.current) {
      isTravelling.current = false;
      align();
    } else if (entryPosition() !== position && !onMove(entryPosition())) {
      travel();
    }
  });

  useEffect(() => align(), [position]);

  useEffect(() => {
    const listener = (): void => land();
    window.addEventListener('popstate', listener);
    return () => window.removeEventListener('popstate', listener);
  }, []);
}
