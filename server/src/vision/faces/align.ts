import { rotate, type Frame, type Point } from '../photos/frame';
import { mean, sum } from '../statistics';

// Where the embedder was trained to find the five landmarks, from the centre of a square of side 1.
const TEMPLATE: Point[] = [
  { x: 0.1206, y: 0.2137 },
  { x: 0.3341, y: 0.2291 },
  { x: 0.8596, y: 0.2135 },
  { x: 0.6461, y: 0.229 },
  { x: 0.4901, y: 0.6278 },
].map(({ x, y }) => ({ x: (x - 0.5) / 1.5, y: (y - 0.5) / 1.5 }));

function centreOf(points: Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

/** The square that puts the landmarks closest to the template's, by least squares. */
export function squareAround(landmarks: Point[]): Frame {
  const [from, to] = [centreOf(TEMPLATE), centreOf(landmarks)];
  const pairs = TEMPLATE.map((point, at) => {
    const found = landmarks[at] ?? to;
    return { x: point.x - from.x, y: point.y - from.y, u: found.x - to.x, v: found.y - to.y };
  });
  const along = sum(pairs.map(({ x, y, u, v }) => x * u + y * v));
  const across = sum(pairs.map(({ x, y, u, v }) => x * v - y * u));
  const side = Math.hypot(along, across) / sum(pairs.map(({ x, y }) => x * x + y * y));
  const angle = Math.atan2(across, along);
  const shift = rotate({ x: from.x * side, y: from.y * side }, angle);
  return { x: to.x - shift.x, y: to.y - shift.y, width: side, height: side, angle };
}
