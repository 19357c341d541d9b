import { between, type Point } from '../photos/frame';

export type Corners = [Point, Point, Point, Point];
type Side = [Point, Point];

/** A hull's side that bends by less than this, in radians, is one side. */
const STRAIGHT = 0.12;

function meeting([a, b]: Side, [c, d]: Side): Point {
  const cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross;
  return { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y) };
}

function bendAt(before: Point, point: Point, after: Point): number {
  const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
  return Math.acos(Math.cos(heading(point, after) - heading(before, point)));
}

export function sidesOf(polygon: Point[]): Side[] {
  return polygon.map((point, at) => [point, polygon[(at + 1) % polygon.length] ?? point]);
}

/** How many times longer its first and third sides are than the others. */
export function shapeOf([a, b, c, d]: Corners): number {
  return (between(a, b) + between(c, d)) / (between(b, c) + between(d, a));
}

export function areaOf([a, b, c, d]: Corners): number {
  return Math.abs((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
}

function inOrder([a, b, c, d]: Corners): Corners {
  const isClockwise = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  const [first, second, third, fourth] = isClockwise ? [a, b, c, d] : [d, c, b, a];
  const isLong = shapeOf([first, second, third, fourth]) >= 1;
  return isLong ? [first, second, third, fourth] : [second, third, fourth, first];
}

/**
 * Where a convex polygon's four longest sides meet, so that a rounded corner moves nothing.
 * Clockwise, starting along a long side.
 */
export function cornersOf(polygon: Point[]): Corners | null {
  const bent = sidesOf(polygon)
    .filter(([point, after], at) => bendAt(polygon.at(at - 1) ?? point, point, after) > STRAIGHT)
    .map(([point]) => point);
  const sides = sidesOf(bent);
  const longest = sides.toSorted((one, other) => between(...other) - between(...one)).slice(0, 4);
  const [a, b, c, d] = sides.filter((side) => longest.includes(side));
  if (!a || !b || !c || !d) return null;
  return inOrder([meeting(d, a), meeting(a, b), meeting(b, c), meeting(c, d)]);
}
