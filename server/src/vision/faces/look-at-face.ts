import type { FaceQuality, PhotoAdvice } from '@rubrica/shared/contracts';
import { cutOut } from '../photos/cut-out';
import { measureLight } from '../photos/measure-light';
import { openPhoto } from '../photos/open-photo';
import { findPerson, type Person } from './find-person';
import { poseOf } from './judge-liveness';

const MARGIN_DEGREES = 1;

async function adviceOn({ picture, face }: Person): Promise<PhotoAdvice | null> {
  if (face.square.width < 0.2 * Math.min(picture.width, picture.height)) return 'small';
  const light = await measureLight(await cutOut(picture, face.square, 120), 120);
  if (light.brightness < 50) return 'dark';
  if (light.glare > 0.25) return 'glare';
  return light.sharpness < 0.15 ? 'blurry' : null;
}

/** Quick feedback on one frame of the camera. */
export async function lookAtFace({ image }: { image: Uint8Array }): Promise<FaceQuality> {
  const person = await findPerson(await openPhoto(image, 640));
  return { pose: poseOf(person.face.yaw, MARGIN_DEGREES), advice: await adviceOn(person) };
}
