import fc from 'fast-check';
import { LIMITS } from '@rubrica/shared/contracts';
import { clearPaper, fitMark, inkBounds } from './pixels';
import { isBlank, PAD, scaleStrokes } from './strokes';

const SEEDED = { seed: 20_260_301 };

function stroke(...spots) {
  const points = spots.map(([x, y], step) => ({ x, y, time: 1 + step * 16, pressure: 0.5 }));
  return { points, dotSize: 0, minWidth: 2, maxWidth: 4 };
}

/** An opaque grey picture of 20 by 10 pixels. */
function photo(greyAt) {
  const data = new Uint8ClampedArray(20 * 10 * 4).map((_, offset) => {
    const pixel = offset >> 2;
    return offset % 4 === 3 ? 255 : greyAt(pixel % 20, Math.floor(pixel / 20));
  });
  return { data, width: 20, height: 10 };
}

test('strokes come back unchanged from any series of screen widths', () => {
  const drawn = [stroke([10, 20], [300, 180], [620, 390])];
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 200, max: 1400 })), (widths) => {
      const [kept] = widths.reduce(
        (strokes, width) =>
          scaleStrokes(scaleStrokes(strokes, width / PAD.width), PAD.width / width),
        drawn,
      );
      expect(kept.maxWidth).toBeCloseTo(4);
      expect(kept.points).toMatchObject(
        drawn[0].points.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
      );
    }),
    SEEDED,
  );
});

test('taps are not a signature, and a line is', () => {
  expect(isBlank([])).toBe(true);
  expect(isBlank([stroke([5, 5]), stroke([300, 200], [303, 202])])).toBe(true);
  expect(isBlank([stroke([5, 5], [90, 40])])).toBe(false);
});

test('any photo is scaled under the limit, and a small one is left alone', () => {
  expect(fitMark({ width: 4000, height: 3000 })).toEqual({ width: 1280, height: 960 });
  expect(fitMark({ width: 300, height: 100 })).toEqual({ width: 300, height: 100 });
  const side = fc.integer({ min: 1, max: 30_000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const fitted = fitMark({ width, height });
      expect(fitted.width * fitted.height).toBeGreaterThan(0);
      expect(fitted.width * fitted.height).toBeLessThan(LIMITS.markPixels);
    }),
    SEEDED,
  );
});

test.each([255, 150])('unevenly lit paper of brightness %i leaves only the ink', (paper) => {
  const pixels = photo((x, y) => (y === 4 && x >= 3 && x <= 12 ? 40 : paper - x));
  clearPaper(pixels);
  expect(inkBounds(pixels)).toEqual({ left: 3, top: 4, width: 10, height: 1 });
});

test('a blank sheet has no ink', () => {
  const pixels = photo((x) => 220 - x);
  clearPaper(pixels);
  expect(inkBounds(pixels)).toBeNull();
});
