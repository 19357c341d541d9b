import sharp, { type Sharp } from 'sharp';
import type { Jpeg } from '../findings';

/** Rows of red, green and blue bytes. */
export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
}

export function toSharp({ data, width, height }: Picture): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export async function toPicture(image: Sharp): Promise<Picture> {
  const { data, info } = await image
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export function within(image: Sharp, side: number): Sharp {
  return image.resize(side, side, { fit: 'inside', withoutEnlargement: true });
}

export function toJpeg(picture: Picture): Promise<Jpeg> {
  return within(toSharp(picture), 1600).jpeg({ quality: 85 }).toBuffer();
}

/** Clockwise. */
export async function turn(picture: Picture, degrees: 0 | 90 | 180 | 270): Promise<Picture> {
  return degrees === 0 ? picture : toPicture(toSharp(picture).rotate(degrees));
}
