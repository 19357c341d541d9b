import { useCallback, useRef, useState } from 'react';
import type { WidgetState } from '@rubrica/shared/contracts';
import { isDeadLink } from '../api/problems';
import type { Opened } from './open-widget';
import type { Widget } from './widget-context';

interface Progress extends Pick<Widget, 'state' | 'moveTo' | 'refresh'> {
  /** The link stopped working after the page had opened. */
  isDead: boolean;
}

/** The server says where the person is, so a reload or another device changes nothing. */
export function useProgress({ api, state: first }: Opened): Progress {
  const [state, setState] = useState(first);
  const [isDead, setDead] = useState(false);
  const moves = useRef(0);

  const moveTo = useCallback((next: WidgetState): void => {
    moves.current += 1;
    setState(next);
  }, []);

  const refresh = useCallback(async (): Promise<void> => {
    const before = moves.current;
    try {
      const read = await api.state();
      // A slow answer must not undo a step that was taken meanwhile.
      if (moves.current === before) moveTo(read);
    } catch (error) {
      if (isDeadLink(error)) setDead(true);
    }
  }, [api, moveTo]);

  return { state, isDead, moveTo, refresh };
}
