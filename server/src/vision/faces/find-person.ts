import { between } from '../photos/frame';
import { turn, type Picture } from '../photos/picture';
import { VisionError } from '../vision-error';
import { detectFaces, type Face } from './detect-faces';

export interface Person {
  picture: Picture;
  face: Face;
}

/** A face that is upside down can score 0.97. */
const SURELY_UPRIGHT = 0.995;
const A_FACE = 0.8;

/** Someone far behind, or a poster, does not count. */
export function isRival(main: Face, other: Face): boolean {
  const { square } = main;
  return (
    other.square.width > 0.6 * square.width && between(square, other.square) > square.width / 2
  );
}

export async function facesIn(picture: Picture): Promise<Face[]> {
  return (await detectFaces(picture)).filter(({ score }) => score >= A_FACE);
}

export function onlyFace([face, ...others]: Face[]): Face {
  if (!face) throw new VisionError('face_missing');
  if (others.some((other) => isRival(face, other))) throw new VisionError('face_multiple');
  return face;
}

/** The one person in a photo that may be sideways or upside down, and that photo upright. */
export async function findPerson(photo: Picture): Promise<Person> {
  let best = { picture: photo, faces: [] as Face[], score: 0 };
  for (const degrees of [0, 180, 90, 270] as const) {
    const picture = await turn(photo, degrees);
    const faces = await facesIn(picture);
    const isLevel = Math.abs(faces[0]?.square.angle ?? 0) < Math.PI / 4;
    const score = (faces[0]?.score ?? 0) * (isLevel ? 1 : 0.9);
    if (score > best.score) best = { picture, faces, score };
    if (score >= SURELY_UPRIGHT) break;
  }
  return { picture: best.picture, face: onlyFace(best.faces) };
}
