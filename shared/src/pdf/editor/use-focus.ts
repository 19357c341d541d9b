import { useEffect, useState, type RefObject } from 'react';

/** With `politely`, the part is scrolled to, but a control outside the pages keeps the focus. */
export type Focus = (selector?: string, options?: { politely: boolean }) => void;

/**
 * Focuses a part of `root` once it is drawn. Without a selector it only takes back a focus that was
 * lost with a removed box, so that the shortcuts go on working.
 */
export function useFocus(root: RefObject<HTMLElement | null>): Focus {
  const [request, setRequest] = useState<{ selector?: string; politely?: boolean }>();

  useEffect(() => {
    if (!request || !root.current) return;
    const pages = root.current.querySelector<HTMLElement>('.pdf-scroller');
    const wanted = request.selector
      ? root.current.querySelector<HTMLElement>(request.selector)
      : null;
    const isLost = !root.current.contains(document.activeElement);
    const mayTake = !request.politely || pages?.contains(document.activeElement);

    if (isLost || (wanted && mayTake)) (wanted ?? pages)?.focus({ preventScroll: true });
    wanted?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [request, root]);

  return (selector, options) => setRequest({ selector, ...options });
}
