import {
  normalizeEmail,
  normalizeLine,
  type Box,
  type DocumentRequest,
} from '@rubrica/shared/contracts';
import { toIdentity } from '../../../lib/check-identity';
import type { Draft } from './draft';

function rounded({ x, y, w, h, page }: Box): Box {
  const round = (points: number): number => Math.round(points * 100) / 100;
  return { x: round(x), y: round(y), w: round(w), h: round(h), page };
}

/** Boxes are in points, so no `pagesInfo` is sent. A signer's further boxes repeat their mark. */
export function toRequest(draft: Draft, hasProvider: boolean): DocumentRequest {
  const { type, kinds, ordered, allowAllPages, sendEmailToUser } = draft;
  const signers = draft.signers.map(({ id, name, email, rfc, curp }, index) => {
    const [signPlace, ...replications] = draft.placements
      .filter(({ ownerId }) => ownerId === id)
      .map(({ box }) => rounded(box));
    return {
      index,
      name: normalizeLine(name),
      email: normalizeEmail(email),
      // Their fields are hidden where no e.firma is allowed.
      ...(kinds.includes('fiel') && toIdentity({ rfc, curp })),
      kinds,
      signPlace,
      replications,
    };
  });
  return {
    name: normalizeLine(draft.name),
    type,
    nom151: hasProvider && draft.nom151,
    ordered,
    allowAllPages,
    sendEmailToUser,
    signers,
  };
}
