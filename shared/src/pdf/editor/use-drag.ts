import {
  useCallback,
  useEffect,
  useRef,
  type DOMAttributes,
  type PointerEvent,
  type RefCallback,
  type RefObject,
} from 'react';
import type { Point } from '../viewer/page-layout';

/** A tap wobbles by a few pixels, and should only select. */
const SLOP = 3;
const EDGE = 32;
const FASTEST_SCROLL = 18;

export interface Pointer {
  /** On the surface that holds the pages. */
  spot: Point;
  isOverPages: boolean;
  /** Alt is held, which suspends snapping. */
  isFree: boolean;
}

export interface Drag {
  move: (pointer: Pointer) => void;
  drop: (pointer: Pointer) => void;
  /** The drag is over, whether it was dropped, or given up by Escape or by the browser. */
  end: () => void;
}

function edgePull(position: number, start: number, end: number): number {
  const pull = Math.max(position - (end - EDGE), 0) - Math.max(start + EDGE - position, 0);
  return Math.min(Math.max(pull / 2, -FASTEST_SCROLL), FASTEST_SCROLL);
}

function follow(
  start: PointerEvent,
  surface: Element,
  scroller: Element,
  begin: (start: Point) => Drag,
  onDragged: (pointer: Pointer) => void,
): () => void {
  const read = ({
    clientX: x,
    clientY: y,
    altKey,
  }: Pick<MouseEvent, 'clientX' | 'clientY' | 'altKey'>): Pointer => {
    const origin = surface.getBoundingClientRect();
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    const isOverPages = x >= left && x <= right && y >= top && y <= bottom;
    return { spot: { x: x - origin.left, y: y - origin.top }, isOverPages, isFree: altKey };
  };
  const drag = begin(read(start).spot);
  const listening = new AbortController();
  let last = start.nativeEvent;
  let frame: number | null = null;
  // A drag from the palette comes in across an edge, which should not scroll.
  let mayScroll = read(start).isOverPages;

  const tick = (): void => {
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    // The viewer may run past the window, where no finger can follow it.
    const down = edgePull(last.clientY, Math.max(top, 0), Math.min(bottom, window.innerHeight));
    const across = edgePull(last.clientX, left, right);
    mayScroll ||= down === 0 && across === 0;
    if (mayScroll) scroller.scrollBy(across, down);
    drag.move(read(last));
    frame = requestAnimationFrame(tick);
  };

  const stop = (): void => {
    if (listening.signal.aborted) return;
    listening.abort();
    cancelAnimationFrame(frame ?? 0);
    drag.end();
  };

  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: () => void): void =>
    window.addEventListener(
      type,
      (event) => {
        if (event.pointerId !== start.pointerId) return;
        last = event;
        act();
      },
      { signal: listening.signal },
    );

  on('pointermove', () => {
    const distance = Math.hypot(last.clientX - start.clientX, last.clientY - start.clientY);
    if (frame === null && distance < SLOP) return;
    onDragged(read(last));
    if (frame === null) tick();
  });
  on('pointerup', () => {
    if (frame !== null) drag.drop(read(last));
    stop();
  });
  on('pointercancel', stop);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), {
    signal: listening.signal,
  });
  return stop;
}

/**
 * Drags with a mouse, finger or pen, and scrolls when held near an edge. `begin` gets the spot
 * where the drag started. A drag does not also count as a click.
 */
export function useDrag(
  surface: RefObject<Element | null>,
  begin: (start: Point) => Drag,
): DOMAttributes<Element> & { ref: RefCallback<HTMLElement> } {
  const stop = useRef<() => void>(null);
  const wasDragged = useRef(false);
  const hasReachedPages = useRef(false);

  useEffect(() => () => stop.current?.(), []);

  // Despite touch-action, Chrome takes a quick drag for a fling, and spends the next tap on it.
  // A touch that has not reached the pages is left alone, since it may be scrolling the palette.
  const ref = useCallback((element: HTMLElement) => {
    const claimTouch = (event: TouchEvent): void => {
      if (hasReachedPages.current && event.cancelable) event.preventDefault();
    };
    element.addEventListener('touchmove', claimTouch, { passive: false });
    return () => element.removeEventListener('touchmove', claimTouch);
  }, []);

  return {
    ref,
    onPointerDown(event) {
      const scroller = surface.current?.closest('.pdf-scroller');
      if (event.button !== 0 || !event.isPrimary || !surface.current || !scroller) return;
      stop.current?.();
      wasDragged.current = false;
      hasReachedPages.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
      stop.current = follow(event, surface.current, scroller, begin, ({ isOverPages }) => {
        wasDragged.current = true;
        hasReachedPages.current ||= isOverPages;
      });
    },
    onClickCapture(event) {
      // A click made by the keyboard has a `detail` of 0.
      if (wasDragged.current && event.detail > 0) event.stopPropagation();
    },
  };
}
