// Each is dark enough for white text, and neighbours differ in hue.
const COLORS = [
  '#6d28d9',
  '#0f766e',
  '#c2410c',
  '#1d4ed8',
  '#be185d',
  '#4d7c0f',
  '#854d0e',
  '#475569',
] as const;

/** The colour of the owner at a position, counting from 0. */
export function ownerColor(position: number): string {
  return COLORS[position % COLORS.length] ?? COLORS[0];
}
