import sharp from 'sharp';
import { Stream, dict, type Ref } from '../../pdf/objects';
import type { Revision } from '../../pdf/revision';
import type { Flow } from './flow';
import { COLORS, STYLES } from './styles';

export interface Photo {
  jpeg: Buffer;
  width: number;
  height: number;
}

const MAX_SIDE = 1000;
const GAP = 8;
const CAPTION = 16;

export async function toPhoto(image: Uint8Array): Promise<Photo> {
  const { data, info } = await sharp(image)
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .jpeg({ quality: 82 })
    .toBuffer({ resolveWithObject: true });
  return { jpeg: data, width: info.width, height: info.height };
}

export function embedPhoto(revision: Revision, { jpeg, width, height }: Photo): Ref {
  const entries = dict({
    Type: 'XObject',
    Subtype: 'Image',
    Width: width,
    Height: height,
    BitsPerComponent: 8,
    ColorSpace: 'DeviceRGB',
    Filter: 'DCTDecode',
  });
  return revision.add(new Stream(entries, jpeg));
}

export interface Figure {
  /** Its name among the page's resources. */
  name: string;
  photo: Photo;
  caption: string;
}

/** Side by side, each whole inside a frame of this height. */
export function figures(flow: Flow, row: Figure[], height: number): void {
  if (row.length === 0) return;
  flow.skip(GAP);
  const y = flow.reserve(height + CAPTION);
  const w = (flow.area.w - GAP * (row.length - 1)) / row.length;
  row.forEach(({ name, photo, caption }, at) => {
    const x = flow.area.x + at * (w + GAP);
    const scale = Math.min(w / photo.width, height / photo.height);
    const size = { w: photo.width * scale, h: photo.height * scale };
    flow.page.fill([{ x, y, w, h: height }], COLORS.tint);
    flow.page.image(name, { x: x + (w - size.w) / 2, y: y + (height - size.h) / 2, ...size });
    flow.page.text([caption, STYLES.note], x + w / 2, y + height + 3, 0.5);
  });
}
