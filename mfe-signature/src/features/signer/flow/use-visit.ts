import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { forgetOtherInvites } from './use-stored';

/**
 * A phone may pass from hand to hand, so a tab remembers one invite at a time. Back can revive a
 * page with its memory intact: the answer then changes, and what is keyed by it starts again from
 * whatever is still stored.
 */
export function useVisit(invite: string | null): number {
  const [visit, setVisit] = useState(0);

  useEffect(() => {
    if (invite) forgetOtherInvites(invite);
  }, [invite, visit]);

  useEffect(() => {
    const restart = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) flushSync(() => setVisit((last) => last + 1));
    };
    window.addEventListener('pageshow', restart);
    return () => window.removeEventListener('pageshow', restart);
  }, []);

  return visit;
}
