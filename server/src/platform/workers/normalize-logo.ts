import { LIMITS } from '@rubrica/shared/contracts';
import sharp from 'sharp';
import { AppError } from '../errors';

const FORMATS = ['png', 'jpeg', 'webp'];

const unreadable = (): AppError =>
  new AppError('image_invalid', 'El logotipo debe ser una imagen PNG, JPEG o WebP completa');

/** Only pixels survive, so a logo can carry no script and no metadata. */
export async function normalizeLogo({ image }: { image: Uint8Array }): Promise<Uint8Array> {
  const source = sharp(image, { limitInputPixels: false, autoOrient: true });
  const header = await source.metadata().catch(() => undefined);
  if (!header || !FORMATS.includes(header.format)) throw unreadable();
  if (header.width * header.height > LIMITS.photoPixels) throw new AppError('image_too_large');

  try {
    return await source
      .resize(640, 240, { fit: 'inside', withoutEnlargement: true })
      .png()
      .toBuffer();
  } catch {
    throw unreadable();
  }
}
