import { LIMITS } from '@rubrica/shared/contracts';
import { WidgetProblem } from '../api/problems';

/** By extension too, since Windows knows no type for a HEIC. The server decodes all of them. */
export const PHOTO_TYPES = 'image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif';

/** Saves a slow upload that the server would refuse. */
export function checkFile({ size }: Blob): void {
  if (size === 0) throw new WidgetProblem('El archivo está vacío. Elige otro');
  if (size > LIMITS.photoBytes) {
    const megabytes = LIMITS.photoBytes / 1024 ** 2;
    throw new WidgetProblem(`El archivo pesa más de ${megabytes} MB. Elige uno más ligero`);
  }
}
