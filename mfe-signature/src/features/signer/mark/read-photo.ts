import { LIMITS } from '@rubrica/shared/contracts';
import { SignerProblem } from '../api/problems';
import { createSurface, cropToInk } from './canvas';
import { clearPaper, fitMark } from './pixels';

/** An image element turns a photo upright by its EXIF data in every browser. */
function decode(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new SignerProblem('No pudimos leer esa imagen. Usa una foto en JPEG o PNG'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Turns a photo of a signature into a small, transparent PNG data URL. */
export async function readPhoto(file: Blob): Promise<string> {
  if (file.size > LIMITS.photoBytes) throw new SignerProblem('La imagen pesa más de 15 MB');
  const image = await decode(file);
  const { width, height } = fitMark({ width: image.naturalWidth, height: image.naturalHeight });

  const surface = createSurface({ width, height });
  surface.fillStyle = '#ffffff';
  surface.fillRect(0, 0, width, height);
  surface.imageSmoothingQuality = 'high';
  surface.drawImage(image, 0, 0, width, height);

  const pixels = surface.getImageData(0, 0, width, height);
  clearPaper(pixels);
  surface.putImageData(pixels, 0, 0);

  const mark = cropToInk(surface);
  if (!mark) throw new SignerProblem('No vemos una firma en esa imagen. Usa tinta oscura');
  return mark;
}
