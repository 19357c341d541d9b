import type { Box } from '../../contracts';

/** Whoever boxes belong to: a signer, or a role of a template. */
export interface PlacementOwner {
  id: number;
  label: string;
  /** A `#rrggbb` colour. */
  color: string;
}

export interface Placement {
  id: number;
  ownerId: number;
  box: Box;
}

export function newPlacement(placements: Placement[], ownerId: number, box: Box): Placement {
  return { id: Math.max(0, ...placements.map(({ id }) => id)) + 1, ownerId, box };
}

/** After a box is added, the turn passes to an owner who has none yet, if there is one. */
export function ownerAfterAdding(
  owners: PlacementOwner[],
  placements: Placement[],
  ownerId: number,
): number {
  const hasNone = ({ id }: PlacementOwner): boolean =>
    !placements.some((placement) => placement.ownerId === id);
  return owners.find(hasNone)?.id ?? ownerId;
}
