import type { IdType } from '@rubrica/shared/contracts';
import type { Picture } from '../photos/picture';
import { flip, straighten, type Page } from '../text/straighten';
import { cropCard } from './crop-card';

export interface View extends Page {
  /** How many of the photo's pixels the card took. Null when this is the whole photo. */
  span: number | null;
}

const SHAPES: Record<IdType, number> = { Identification: 85.6 / 54, Passport: 125 / 88 };

/** Ways to look at a photo, the likeliest first. Each is made only if the one before did not serve. */
export async function* viewsOf(photo: Picture, document: IdType): AsyncGenerator<View> {
  const crop = await cropCard(photo, SHAPES[document]);
  if (crop) {
    const card = await straighten(crop.picture, { side: 640, squared: true });
    yield { ...card, span: crop.span };
    yield { ...(await flip(card)), span: crop.span };
  }
  const whole = await straighten(photo, { side: 960, squared: false });
  yield { ...whole, span: null };
  yield { ...(await flip(whole)), span: null };
}
