import fc from 'fast-check';
import { isInsidePage } from '../../contracts';
import { anyLayout, anyPlacedBox, anySpot, SEEDED } from '../test/arbitraries';
import { frameOf, layoutPages, rectOf } from '../viewer/page-layout';
import { avoidBoxes, boxAt, dropBox, resizeBox } from './box-geometry';
import { boxAfterKey } from './box-keys';

const SMALLEST_SIZE = { w: 40, h: 20 };
const LETTER = { width: 612, height: 792 };
const LANDSCAPE = { width: 792, height: 612 };

function expectOnItsPage(layout, box) {
  expect(isInsidePage(box, frameOf(layout, box.page).size)).toBe(true);
  expect(Math.min(box.w, box.h)).toBeGreaterThan(0);
}

test('a click anywhere makes a box that lies on a page', () => {
  fc.assert(
    fc.property(anyLayout, anySpot, (layout, spot) =>
      expectOnItsPage(layout, boxAt(layout, spot, { w: 160, h: 60 })),
    ),
    SEEDED,
  );
});

test('a box dropped anywhere lies on a page, and never grows', () => {
  fc.assert(
    fc.property(anyPlacedBox, anySpot, ({ layout, box }, spot) => {
      const dropped = dropBox(layout, box, { x: box.w / 3, y: box.h / 3 }, spot);
      expectOnItsPage(layout, dropped);
      expect(dropped.w).toBeLessThanOrEqual(box.w);
    }),
    SEEDED,
  );
});

test('a box that is picked up and put down again has not moved', () => {
  fc.assert(
    fc.property(anyPlacedBox, ({ layout, box }) => {
      const { left, top, width, height } = rectOf(layout, box);
      const spot = { x: left + width / 2, y: top + height / 2 };
      const dropped = dropBox(layout, box, { x: box.w / 2, y: box.h / 2 }, spot);
      expect(dropped).toEqual({ ...box, x: expect.closeTo(box.x), y: expect.closeTo(box.y) });
    }),
    SEEDED,
  );
});

test('a box dragged to a page of another size is measured from that page', () => {
  const layout = layoutPages([LETTER, LANDSCAPE], 360, 1);
  const target = { x: 500, y: 300, w: 160, h: 60, page: 2 };
  const { left, top } = rectOf(layout, target);
  const box = { x: 10, y: 10, w: 160, h: 60, page: 1 };
  expect(dropBox(layout, box, { x: 0, y: 0 }, { x: left, y: top })).toEqual({
    ...target,
    x: expect.closeTo(500),
    y: expect.closeTo(300),
  });
});

test('resizing holds the top left corner, and stops at the page and at the smallest size', () => {
  fc.assert(
    fc.property(anyPlacedBox, anySpot, ({ layout, frame, box }, by) => {
      const resized = resizeBox(box, by, frame.size, SMALLEST_SIZE);
      expectOnItsPage(layout, resized);
      expect(resized.x).toBeCloseTo(box.x);
      expect(resized.y).toBeCloseTo(box.y);
      expect(resized.w).toBeGreaterThanOrEqual(Math.min(SMALLEST_SIZE.w, frame.size.width));
      expect(resized.h).toBeGreaterThanOrEqual(Math.min(SMALLEST_SIZE.h, frame.size.height));
    }),
    SEEDED,
  );
});

test('resizing from the top left holds the bottom right corner', () => {
  fc.assert(
    fc.property(anyPlacedBox, anySpot, ({ layout, frame, box }, by) => {
      const resized = resizeBox(box, by, frame.size, SMALLEST_SIZE, { x: -1, y: -1 });
      expectOnItsPage(layout, resized);
      expect(resized.x + resized.w).toBeCloseTo(box.x + box.w);
      expect(resized.y + resized.h).toBeCloseTo(box.y + box.h);
    }),
    SEEDED,
  );
});

test('no run of keys takes a box off the pages', () => {
  const key = fc.constantFrom(
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'PageUp',
    'PageDown',
  );
  const presses = fc.array(fc.record({ key, shiftKey: fc.boolean(), ctrlKey: fc.boolean() }), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(anyPlacedBox, presses, ({ layout, box }, keys) => {
      const last = keys.reduce(
        (current, press) => boxAfterKey(layout, current, press, SMALLEST_SIZE),
        box,
      );
      expectOnItsPage(layout, last);
    }),
    SEEDED,
  );
});

test('boxes added at one spot do not hide each other', () => {
  const wanted = { x: 200, y: 360, w: 160, h: 60, page: 1 };
  const boxes = [];
  for (let count = 0; count < 5; count += 1) boxes.push(avoidBoxes(wanted, boxes, LETTER));
  expect(boxes.map(({ y }) => y)).toEqual([360, 428, 292, 496, 224]);
});
