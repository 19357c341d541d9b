import {
  normalizeEmail,
  normalizeLine,
  type Box,
  type DocumentRequest,
} from '@rubrica/shared/contracts';
import type { Draft } from './draft';

function rounded({ x, y, w, h, page }: Box): Box {
  const round = (points: number): number => Math.round(points * 100) / 100;
  return { x: round(x), y: round(y), w: round(w), h: round(h), page };
}

/** Boxes are in points, so no `pagesInfo` is sent. A signer's further boxes repeat their mark. */
export function toRequest(draft: Draft): DocumentRequest {
  const signers = draft.signers.map(({ id, name, email }, index) => {
    const [signPlace, ...replications] = draft.placements
      .filter(({ ownerId }) => ownerId === id)
      .map(({ box }) => rounded(box));
    return {
      index,
      name: normalizeLine(name),
      email: normalizeEmail(email),
      signPlace,
      replications,
    };
  });
  const { ordered, allowAllPages, sendEmailToUser } = draft;
  return { name: normalizeLine(draft.name), ordered, allowAllPages, sendEmailToUser, signers };
}
