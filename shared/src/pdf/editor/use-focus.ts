import { useEffect, useState, type RefObject } from 'react';

/**
 * Focuses a part of `root` once it is drawn. Without a selector it only takes back a focus that was
 * lost with a removed box, so that the shortcuts go on working.
 */
export function useFocus(root: RefObject<HTMLElement | null>): (selector?: string) => void {
  const [request, setRequest] = useState<{ selector?: string }>();

  useEffect(() => {
    if (!request || !root.current) return;
    const wanted = request.selector && root.current.querySelector<HTMLElement>(request.selector);
    if (wanted) {
      wanted.focus({ preventScroll: true });
      wanted.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (!root.current.contains(document.activeElement)) {
      root.current.querySelector<HTMLElement>('.pdf-scroller')?.focus({ preventScroll: true });
    }
  }, [request, root]);

  return (selector) => setRequest({ selector });
}
