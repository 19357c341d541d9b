import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Rect } from './page-layout';

/** The part of a scrolling element's content that is in view. */
export function useViewport(scroller: RefObject<HTMLElement | null>): Rect {
  const [viewport, setViewport] = useState<Rect>({ left: 0, top: 0, width: 0, height: 0 });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = (): void => {
      // A hidden element measures zero, and the reader's place should outlast being hidden.
      if (element.clientWidth === 0) return;
      setViewport({
        left: element.scrollLeft,
        top: element.scrollTop,
        width: element.clientWidth,
        height: element.clientHeight,
      });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);

  return viewport;
}
