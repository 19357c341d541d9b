import fc from 'fast-check';
import { clampBox } from '../../contracts';
import { layoutPages } from '../viewer/page-layout';

export const SEEDED = { seed: 20_260_301, numRuns: 300 };

export const between = (min, max) => fc.double({ min, max, noNaN: true });

/** From a stamp to the largest page that a PDF may have. */
export const anyPage = fc.record({ width: between(3, 14_400), height: between(3, 14_400) });

export const anyPages = fc.array(anyPage, { minLength: 1, maxLength: 12 });

export const anyLayout = fc
  .tuple(anyPages, fc.integer({ min: 280, max: 1800 }), fc.constantFrom(0.5, 1, 1.5, 3))
  .map(([pages, width, zoom]) => layoutPages(pages, width, zoom));

export const anySpot = fc.record({ x: between(-5000, 20_000), y: between(-5000, 50_000) });

/** A layout, and a box somewhere on one of its pages. */
export const anyPlacedBox = fc
  .tuple(anyLayout, fc.nat(), between(0, 1), between(0, 1), between(40, 600), between(20, 300))
  .map(([layout, pick, across, down, w, h]) => {
    const frame = layout.frames[pick % layout.frames.length];
    const { width, height } = frame.size;
    const box = clampBox(
      { x: across * width, y: down * height, w, h, page: frame.page },
      frame.size,
    );
    return { layout, frame, box };
  });
