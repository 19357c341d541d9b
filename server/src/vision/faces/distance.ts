import type { Embedding } from '../findings';

/** Euclidean. Both must come from the same model. */
export function distanceBetween(one: Embedding, other: Embedding): number {
  return Math.hypot(...one.values.map((value, at) => value - (other.values[at] ?? Number.NaN)));
}
