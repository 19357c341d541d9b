import fc from 'fast-check';
import { placesOf, toPoints } from './place-boxes';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const page = fc.record({ width: between(100, 3000), height: between(100, 3000) });
const fractions = fc.record({
  x: between(0, 0.5),
  y: between(0, 0.5),
  w: between(0.05, 0.5),
  h: between(0.05, 0.5),
});
const on = ({ width, height }, { x, y, w, h }) => ({
  x: x * width,
  y: y * height,
  w: w * width,
  h: h * height,
  page: 1,
});

test('a box lands on the same spot at any display scale', () => {
  fc.assert(
    fc.property(page, fractions, between(0.2, 4), (size, spot, scale) => {
      const viewport = { width: size.width * scale, height: size.height * scale };
      const canvas = { pages: [size], pagesInfo: { pages: [{ num: 1, viewport }] } };
      const box = toPoints(on(viewport, spot), canvas, 'box');
      for (const [side, value] of Object.entries(on(size, spot)))
        expect(box[side]).toBeCloseTo(value, 6);
    }),
    { seed: 2 },
  );
});

test('a repeated mark fits a page of any other size', () => {
  fc.assert(
    fc.property(page, page, fractions, (first, second, spot) => {
      const signer = { index: 0, signPlace: on(first, spot), replications: [1, 2, 2] };
      const [, repeat, ...rest] = placesOf(signer, { pages: [first, second] }, 'signer');
      expect([repeat.page, rest]).toEqual([2, []]);
      expect(Math.min(repeat.x, repeat.y)).toBeGreaterThanOrEqual(0);
      expect(repeat.x + repeat.w).toBeLessThanOrEqual(second.width + 1e-6);
      expect(repeat.y + repeat.h).toBeLessThanOrEqual(second.height + 1e-6);
    }),
    { seed: 3 },
  );
});

test.each([1e-320, 1e308])(
  'a viewport %d wide is refused, not turned into a broken box',
  (width) => {
    const canvas = {
      pages: [{ width: 612, height: 792 }],
      pagesInfo: { pages: [{ num: 1, viewport: { width, height: 792 } }] },
    };
    expect(() => toPoints({ x: 0, y: 0, w: 50, h: 50, page: 1 }, canvas, 'box')).toThrow(/^box: /);
  },
);
