import fc from 'fast-check';
import { clampBox, isInsidePage } from '../../contracts';
import { between, SEEDED } from '../test/arbitraries';
import { guidesOf, snapMove, snapResize } from './snap';

const page = { width: 612, height: 792 };
const SMALLEST = { w: 8, h: 8 };
const anyBox = fc
  .record({ x: between(0, 612), y: between(0, 792), w: between(8, 300), h: between(8, 100) })
  .map((box) => clampBox({ ...box, page: 1 }, page));
const anyMagnets = fc.record({
  page: fc.constant(page),
  boxes: fc.array(anyBox, { maxLength: 8 }),
  reach: between(1, 12),
});
const side = fc.constantFrom(-1, 1);

test('a snapped box keeps its size and its page, moves within reach, and only onto a guide', () => {
  fc.assert(
    fc.property(anyBox, anyMagnets, (box, magnets) => {
      const snapped = snapMove(box, magnets);
      expect(snapped).toMatchObject({ w: box.w, h: box.h });
      expect(Math.min(snapped.x, snapped.y)).toBeGreaterThan(-1e-5);
      expect(isInsidePage(snapped, page)).toBe(true);
      for (const axis of ['x', 'y']) {
        expect(Math.abs(snapped[axis] - box[axis])).toBeLessThanOrEqual(magnets.reach + 1e-9);
        expect(snapMove(snapped, magnets)[axis]).toBeCloseTo(snapped[axis], 5);
        if (snapped[axis] === box[axis]) continue;
        expect(guidesOf(snapped, magnets).map((guide) => guide.axis)).toContain(axis);
      }
    }),
    SEEDED,
  );
});

test('snapping a corner holds the opposite one', () => {
  fc.assert(
    fc.property(anyBox, anyMagnets, fc.record({ x: side, y: side }), (box, magnets, corner) => {
      const held = ({ x, y, w, h }) => [corner.x > 0 ? x : x + w, corner.y > 0 ? y : y + h];
      const snapped = snapResize(box, corner, SMALLEST, magnets);
      expect(held(snapped)).toEqual(held(box).map((at) => expect.closeTo(at)));
      expect(Math.min(snapped.w, snapped.h)).toBeGreaterThanOrEqual(8);
    }),
    SEEDED,
  );
});

test("it takes the nearest of another box's lines and the page's centre", () => {
  const magnets = { page, boxes: [{ x: 100, y: 100, w: 160, h: 60, page: 1 }], reach: 5 };
  const box = { x: 103, y: 383, w: 50, h: 20, page: 1 };
  expect(snapMove(box, magnets)).toEqual({ ...box, x: 100, y: 386 });
  expect(snapMove({ ...box, x: 110 }, magnets).x).toBe(110);
  expect(snapResize({ ...box, w: 154 }, { x: 1, y: 1 }, SMALLEST, magnets).w).toBe(157);
});
