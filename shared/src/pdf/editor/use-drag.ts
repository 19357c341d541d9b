import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import type { Point } from '../viewer/page-layout';

/** A tap wobbles by a few pixels, and should only select. */
const SLOP = 3;
const EDGE = 32;
const FASTEST_SCROLL = 18;

/** A pointer's position on the surface that holds `element` and the pages. */
export function spotOnSurface(element: Element, client: Point): Point {
  const { left = 0, top = 0 } = element.closest('.pdf-surface')?.getBoundingClientRect() ?? {};
  return { x: client.x - left, y: client.y - top };
}

function edgePull(position: number, start: number, end: number): number {
  const pull = Math.max(position - (end - EDGE), 0) - Math.max(start + EDGE - position, 0);
  return Math.min(Math.max(pull / 2, -FASTEST_SCROLL), FASTEST_SCROLL);
}

function scrollAtEdges(element: Element, client: Point): void {
  const scroller = element.closest('.pdf-scroller');
  if (!scroller) return;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  // The viewer may run past the window, where no finger can follow it.
  const down = edgePull(client.y, Math.max(top, 0), Math.min(bottom, window.innerHeight));
  scroller.scrollBy(edgePull(client.x, left, right), down);
}

interface Gesture {
  pointerId: number;
  start: Point;
  client: Point;
  frame: number | null;
  follow: () => void;
}

/**
 * Drags with a mouse, finger or pen, and scrolls when held near an edge. `begin` gets the spot
 * where the drag started, and answers with what to do at each later spot.
 */
export function useDrag(begin: (start: Point) => (spot: Point) => void): DOMAttributes<Element> {
  const gesture = useRef<Gesture | null>(null);

  useEffect(() => () => cancelAnimationFrame(gesture.current?.frame ?? 0), []);

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || gesture.current) return;
    const element = event.currentTarget;
    const start = { x: event.clientX, y: event.clientY };
    const move = begin(spotOnSurface(element, start));
    const current: Gesture = {
      pointerId: event.pointerId,
      start,
      client: start,
      frame: null,
      follow: () => move(spotOnSurface(element, current.client)),
    };
    gesture.current = current;
    element.setPointerCapture(event.pointerId);
  };

  const onPointerMove = (event: PointerEvent): void => {
    const current = gesture.current;
    if (current?.pointerId !== event.pointerId) return;
    current.client = { x: event.clientX, y: event.clientY };
    const distance = Math.hypot(event.clientX - current.start.x, event.clientY - current.start.y);
    if (current.frame !== null || distance < SLOP) return;

    const element = event.currentTarget;
    const tick = (): void => {
      scrollAtEdges(element, current.client);
      current.follow();
      current.frame = requestAnimationFrame(tick);
    };
    tick();
  };

  const finish = (event: PointerEvent): void => {
    const current = gesture.current;
    if (current?.pointerId !== event.pointerId) return;
    gesture.current = null;
    if (current.frame === null) return;
    cancelAnimationFrame(current.frame);
    current.follow();
  };

  return { onPointerDown, onPointerMove, onPointerUp: finish, onPointerCancel: finish };
}
