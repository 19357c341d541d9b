import type { PhotoAdvice } from '@rubrica/shared/contracts';
import { measureLight } from '../photos/measure-light';
import type { View } from './views-of';

/** For a photo that was read, and for one that was not, where a smaller flaw is the likely cause. */
const LIMITS = {
  read: { brightness: 55, glare: 0.05, span: 450, sharpness: 0.2 },
  unread: { brightness: 90, glare: 0.005, span: 700, sharpness: 0.38 },
};

/** `unread` is the advice to give when nothing explains why the text could not be read. */
export async function advise(view: View, unread: PhotoAdvice | null): Promise<PhotoAdvice | null> {
  const limits = unread ? LIMITS.unread : LIMITS.read;
  const { brightness, glare, sharpness } = await measureLight(view.picture, 640);
  if (brightness < limits.brightness) return 'dark';
  if (glare > limits.glare) return 'glare';
  if ((view.span ?? view.picture.width) < limits.span) return 'small';
  return sharpness < limits.sharpness ? 'blurry' : unread;
}
