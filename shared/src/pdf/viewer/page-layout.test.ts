import fc from 'fast-check';
import { anyLayout, anyPage, anyPages, anyPlacedBox, between, SEEDED } from '../test/arbitraries';
import {
  canvasPixelRatio,
  carrySpot,
  currentFrame,
  layoutPages,
  MAX_CANVAS_PIXELS,
  MAX_CANVAS_SIDE,
  nearbyFrames,
  pointOnPage,
  rectOf,
} from './page-layout';

const LETTER = { width: 612, height: 792 };

test('pages keep their shape, never overlap, and lie on the surface', () => {
  fc.assert(
    fc.property(anyLayout, ({ frames, width, height }) => {
      frames.forEach((frame, index) => {
        expect(frame.width / frame.size.width).toBeCloseTo(frame.height / frame.size.height);
        expect(frame.left).toBeGreaterThanOrEqual(0);
        expect(frame.left + frame.width).toBeLessThanOrEqual(width);
        expect(frame.top + frame.height).toBeLessThan(frames[index + 1]?.top ?? height);
      });
    }),
    SEEDED,
  );
});

test('nothing scrolls sideways until the reader zooms', () => {
  fc.assert(
    fc.property(anyPages, fc.integer({ min: 280, max: 1800 }), (pages, width) => {
      expect(layoutPages(pages, width, 1).width).toBe(width);
    }),
    SEEDED,
  );
});

test.each([70, 2000])('%i pages on a phone render at most five at a time', (count) => {
  const layout = layoutPages(Array(count).fill(LETTER), 360, 1);
  fc.assert(
    fc.property(between(0, layout.height - 640), (top) => {
      const nearby = nearbyFrames(layout, top, 640);
      const inView = layout.frames.filter(
        (frame) => frame.top < top + 640 && frame.top + frame.height > top,
      );
      expect(nearby.length).toBeLessThanOrEqual(5);
      expect(nearby).toEqual(expect.arrayContaining(inView));
    }),
    SEEDED,
  );
});

test.each([
  ['tall', LETTER],
  ['short', { width: 612, height: 150 }],
])('the indicator reaches the first and the last of %s pages', (_, size) => {
  const layout = layoutPages(Array(30).fill(size), 360, 1);
  expect(currentFrame(layout, 0, 640).page).toBe(1);
  expect(currentFrame(layout, layout.height - 640, 640).page).toBe(30);
});

test('a box is drawn at its own points, at any size and zoom', () => {
  fc.assert(
    fc.property(anyPlacedBox, ({ layout, frame, box }) => {
      const { left, top, width, height } = rectOf(layout, box);
      const corner = pointOnPage(frame, { x: left + width, y: top + height });
      expect(corner.x).toBeCloseTo(box.x + box.w);
      expect(corner.y).toBeCloseTo(box.y + box.h);
    }),
    SEEDED,
  );
});

test('zooming keeps the reader at the same point of the same page', () => {
  const pages = [LETTER, { width: 792, height: 612 }, LETTER];
  const [from, to] = [layoutPages(pages, 360, 1), layoutPages(pages, 360, 3)];
  const box = { x: 300, y: 400, w: 1, h: 1, page: 3 };
  const { left, top } = rectOf(from, box);
  const carried = carrySpot({ x: left, y: top }, from, to);
  expect(carried.x).toBeCloseTo(rectOf(to, box).left);
  expect(carried.y).toBeCloseTo(rectOf(to, box).top);
});

test('no canvas is larger than a phone allows, and a small one is as sharp as the screen', () => {
  expect(canvasPixelRatio({ width: 336, height: 435 }, 3)).toBe(3);
  fc.assert(
    fc.property(anyPage, between(1, 4), (size, screen) => {
      const ratio = canvasPixelRatio(size, screen);
      expect(size.width * size.height * ratio ** 2).toBeLessThan(MAX_CANVAS_PIXELS + 1);
      expect(Math.max(size.width, size.height) * ratio).toBeLessThan(MAX_CANVAS_SIDE + 1);
    }),
    SEEDED,
  );
});
