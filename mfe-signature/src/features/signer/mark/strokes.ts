import type { PointGroup } from 'signature_pad';

/** Strokes are kept on a pad of this size, whatever the screen, so no resize can lose them. */
export const PAD = { width: 640, height: 400 };
export const INK = '#111c44';
/** A stray tap is not a signature. */
const SHORTEST_SPAN = 24;

export function scaleStrokes(strokes: PointGroup[], factor: number): PointGroup[] {
  return strokes.map((stroke) => ({
    ...stroke,
    dotSize: stroke.dotSize * factor,
    minWidth: stroke.minWidth * factor,
    maxWidth: stroke.maxWidth * factor,
    // Time scales too, because the pen's width follows its speed.
    points: stroke.points.map((point) => ({
      ...point,
      x: point.x * factor,
      y: point.y * factor,
      time: (point.time - (stroke.points[0]?.time ?? 0)) * factor + 1,
    })),
  }));
}

export function isBlank(strokes: PointGroup[]): boolean {
  return !strokes.some(({ points }) => {
    const [first] = points;
    return (
      first && points.some(({ x, y }) => Math.hypot(x - first.x, y - first.y) >= SHORTEST_SPAN)
    );
  });
}
