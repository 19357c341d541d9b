import { LIMITS } from '@rubrica/shared/contracts';
import sharp, { type Sharp } from 'sharp';
import { VisionError } from '../vision-error';
import { toPicture, within, type Picture } from './picture';

const SHORTEST_SIDE = 64;

// Only these reach a decoder, so that no upload is ever read as SVG.
const COMMON_START = /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|.{4}ftypavif)/s;
const HEIC_START = /^.{4}ftyp(heic|heix|hevc|hevx|mif1|msf1)/s;

/** From the header, before any pixel is decoded. */
function checkSize({ width, height }: { width: number; height: number }): void {
  if (width * height > LIMITS.photoPixels) {
    const megapixels = LIMITS.photoPixels / 1_000_000;
    throw new VisionError('image_too_large', `La foto pasa de ${megapixels} megapixeles`);
  }
}

async function openCommon(bytes: Uint8Array): Promise<Sharp> {
  // Some phones write JPEGs that draw warnings and are whole.
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'truncated' });
  checkSize(await image.metadata());
  return image.autoOrient();
}

/** The decoder applies the file's own rotation. */
async function openHeic(bytes: Uint8Array): Promise<Sharp> {
  const { default: heic } = await import('heic-decode');
  const images = await heic.all({ buffer: bytes });
  try {
    const [first] = images;
    if (!first) throw new VisionError('photo_invalid');
    checkSize(first);
    const { data, width, height } = await first.decode();
    return sharp(data, { raw: { width, height, channels: 4 } });
  } finally {
    images.dispose();
  }
}

async function decode(bytes: Uint8Array, longestSide: number): Promise<Picture> {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  const isHeic = HEIC_START.test(start);
  if (!isHeic && !COMMON_START.test(start)) throw new VisionError('photo_invalid');
  try {
    return await toPicture(within(await (isHeic ? openHeic : openCommon)(bytes), longestSide));
  } catch (cause) {
    if (cause instanceof VisionError) throw cause;
    throw new VisionError('photo_invalid', undefined, { cause });
  }
}

export async function openPhoto(bytes: Uint8Array, longestSide: number): Promise<Picture> {
  const picture = await decode(bytes, longestSide);
  if (Math.min(picture.width, picture.height) < SHORTEST_SIDE) {
    throw new VisionError('photo_invalid', 'La imagen es demasiado pequeña o angosta para leerla');
  }
  return picture;
}
