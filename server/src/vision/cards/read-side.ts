import type { SideFindings, SideInput } from '../findings';
import { openPhoto } from '../photos/open-photo';
import { toJpeg } from '../photos/picture';
import { readBack } from './read-back';
import { readFront } from './read-front';

const LONGEST_SIDE = 2000;

export async function readSide({ image, document, side, year }: SideInput): Promise<SideFindings> {
  const photo = await openPhoto(image, LONGEST_SIDE);
  const found = await (side === 'back' ? readBack(photo, year) : readFront(photo, document, year));
  return { ...found, photo: await toJpeg(photo) };
}
