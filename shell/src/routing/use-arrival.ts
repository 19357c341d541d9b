import { useEffect, useRef } from 'react';
import { focusMain } from '../layouts/main';

/** Does what a page load would: starts a new page at its top, for the keyboard too. */
export function useArrival(pathname: string): void {
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    window.scrollTo(0, 0);
    focusMain();
  }, [pathname]);
}
