import {
  clampBox,
  isInsidePage,
  repeatBox,
  scaleBox,
  type Box,
  type PageSize,
  type PagesInfo,
  type SignerInput,
} from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';

const MIN_SIDE = 2;

/** The PDF's own pages, and the viewports that the sender measured on. */
export interface Canvas {
  pages: PageSize[];
  pagesInfo?: PagesInfo;
}

function pageAt({ pages }: Canvas, page: number, field: string): PageSize {
  const size = pages[page - 1];
  if (!size) {
    throw new AppError(
      'place_invalid',
      `${field}: no hay página ${page}; el PDF tiene ${pages.length}`,
    );
  }
  return size;
}

/** A box as the sender gave it, in points of its page. `field` names it in a refusal. */
export function toPoints(box: Box, canvas: Canvas, field: string): Box {
  const size = pageAt(canvas, box.page, field);
  const viewport = canvas.pagesInfo?.pages.find(({ num }) => num === box.page)?.viewport;
  const scaled = viewport ? scaleBox(box, viewport, size) : box;

  if (!isInsidePage(scaled, size)) {
    throw new AppError('place_invalid', `${field}: el recuadro se sale de la página ${box.page}`);
  }
  if (scaled.w < MIN_SIDE || scaled.h < MIN_SIDE) {
    throw new AppError('place_invalid', `${field}: el recuadro es demasiado pequeño`);
  }
  return clampBox(scaled, size);
}

/** A signer's signature box, followed by the boxes that repeat the mark. */
export function placesOf(signer: SignerInput, canvas: Canvas, field: string): Box[] {
  const { signPlace, replications = [] } = signer;
  if (!signPlace) {
    if (replications.length === 0) return [];
    throw new AppError('invalid_input', `${field}.replications: necesita un signPlace`);
  }

  const first = toPoints(signPlace, canvas, `${field}.signPlace`);
  const home = pageAt(canvas, first.page, field);
  const name = `${field}.replications`;
  const repeats = [...new Set(replications)]
    .filter((repeat) => repeat !== first.page)
    .map((repeat) =>
      typeof repeat === 'number'
        ? repeatBox(first, home, pageAt(canvas, repeat, name), repeat)
        : toPoints(repeat, canvas, name),
    );
  return [first, ...repeats];
}
