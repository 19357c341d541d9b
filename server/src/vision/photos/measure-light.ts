import { withOpenCv } from './opencv';
import { toSharp, type Picture } from './picture';

export interface Light {
  /** The level, out of 255, that only the brightest tenth passes. */
  brightness: number;
  /** The share that is burnt to white, when the rest is not white itself. */
  glare: number;
  /** How steep the strongest edges are, as a share of the contrast. Dimness does not lower it. */
  sharpness: number;
}

function levelAt(levels: Uint8Array, share: number): number {
  return levels[Math.floor((levels.length - 1) * share)] ?? 0;
}

/** Measured at `width` pixels, so that figures compare between photos of any size. */
export async function measureLight(picture: Picture, width: number): Promise<Light> {
  const { data, info } = await toSharp(picture)
    .resize(width, width, { fit: 'inside' })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const steps = await withOpenCv(({ cv, own }) => {
    const grey = own(new cv.Mat(info.height, info.width, cv.CV_8UC1));
    grey.data.set(data);
    cv.morphologyEx(grey, grey, cv.MORPH_GRADIENT, own(cv.Mat.ones(2, 2, cv.CV_8U)));
    return grey.data.slice();
  });

  const levels = Uint8Array.from(data).sort();
  const contrast = Math.max(levelAt(levels, 0.9) - levelAt(levels, 0.005), 1);
  const burnt = levels.length - 1 - levels.findLastIndex((level) => level < 252);
  return {
    brightness: levelAt(levels, 0.9),
    glare: levelAt(levels, 0.6) < 244 ? burnt / levels.length : 0,
    sharpness: levelAt(steps.sort(), 0.995) / contrast,
  };
}
