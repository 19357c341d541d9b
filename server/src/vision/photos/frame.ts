export interface Point {
  x: number;
  y: number;
}

/** A rectangle about its centre, turned clockwise by `angle` radians. */
export interface Frame extends Point {
  width: number;
  height: number;
  angle: number;
}

export function rotate({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A point of the picture, measured from the frame's centre along its sides. */
export function intoFrame(frame: Frame, point: Point): Point {
  return rotate({ x: point.x - frame.x, y: point.y - frame.y }, -frame.angle);
}

export function outOfFrame(frame: Frame, point: Point): Point {
  const { x, y } = rotate(point, frame.angle);
  return { x: x + frame.x, y: y + frame.y };
}

export function between(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export const leftOf = ({ x, width }: Frame): number => x - width / 2;
export const rightOf = ({ x, width }: Frame): number => x + width / 2;
