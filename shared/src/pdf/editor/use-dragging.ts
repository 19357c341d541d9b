import { useRef, useState, type RefObject } from 'react';
import type { Box } from '../../contracts';
import type { LayoutItem } from '../layout/items';
import { frameOf, pointOnPage, type PageLayout, type Point } from '../viewer/page-layout';
import { boxAt, dropBox, resizeBox, type Corner } from './box-geometry';
import { guidesOf, snapMove, snapResize, type Guide, type Magnets } from './snap';
import { smallestOf } from './tools';
import type { Drag, Pointer } from './use-drag';
import type { Editor } from './use-editor';

const SNAP_PIXELS = 6;

export type PlacedItem = LayoutItem & { box: Box };

export interface Dragging {
  /** The element that covers the pages. */
  surface: RefObject<HTMLDivElement | null>;
  /** What is being dragged. The layout changes only on the drop, so a drag is one step to undo. */
  held: { item: PlacedItem; guides: Guide[] } | null;
  moving: (layout: PageLayout, item: PlacedItem, start: Point) => Drag;
  resizing: (layout: PageLayout, item: PlacedItem, start: Point, corner: Corner) => Drag;
  adding: (layout: PageLayout, item: PlacedItem) => Drag;
}

export function useDragging(editor: Editor, snaps: boolean): Dragging {
  const surface = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<Dragging['held']>(null);

  function dragOf(
    layout: PageLayout,
    item: PlacedItem,
    steps: {
      boxAt: (pointer: Pointer) => Box | null;
      snap: (box: Box, magnets: Magnets) => Box;
      drop: (box: Box) => void;
    },
  ): Drag {
    const heldAt = (pointer: Pointer): Dragging['held'] => {
      const free = steps.boxAt(pointer);
      if (!free) return null;
      if (!snaps || pointer.isFree) return { item: { ...item, box: free }, guides: [] };
      const { size, scale } = frameOf(layout, free.page);
      const boxes = editor.items.flatMap(({ id, box }) =>
        id !== item.id && box?.page === free.page ? box : [],
      );
      const magnets = { page: size, boxes, reach: SNAP_PIXELS / scale };
      const box = steps.snap(free, magnets);
      return { item: { ...item, box }, guides: guidesOf(box, magnets) };
    };
    return {
      move: (pointer) => setHeld(heldAt(pointer)),
      drop(pointer) {
        const last = heldAt(pointer);
        if (last) steps.drop(last.item.box);
      },
      end: () => setHeld(null),
    };
  }

  return {
    surface,
    held,
    moving(layout, item, start) {
      const { x, y } = pointOnPage(frameOf(layout, item.box.page), start);
      const grip = { x: x - item.box.x, y: y - item.box.y };
      return dragOf(layout, item, {
        boxAt: ({ spot }) => dropBox(layout, item.box, grip, spot),
        snap: snapMove,
        drop: (box) => editor.move(item, box),
      });
    },
    resizing(layout, item, start, corner) {
      const { scale, size } = frameOf(layout, item.box.page);
      const smallest = smallestOf(item);
      return dragOf(layout, item, {
        boxAt({ spot }) {
          const by = { x: (spot.x - start.x) / scale, y: (spot.y - start.y) / scale };
          return resizeBox(item.box, by, size, smallest, corner);
        },
        snap: (box, magnets) => snapResize(box, corner, smallest, magnets),
        drop: (box) => editor.move(item, box),
      });
    },
    adding: (layout, item) =>
      dragOf(layout, item, {
        boxAt: ({ spot, isOverPages }) => (isOverPages ? boxAt(layout, spot, item.box) : null),
        snap: snapMove,
        drop: (box) => editor.add({ ...item, box }),
      }),
  };
}
