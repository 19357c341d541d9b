import type { Embedding, SelfieFindings, SelfieInput } from '../findings';
import { openPhoto } from '../photos/open-photo';
import { toJpeg, type Picture } from '../photos/picture';
import { distanceBetween } from './distance';
import { embedFace } from './embed-face';
import { facesIn, findPerson, isRival } from './find-person';
import { judgeLiveness, type Turn } from './judge-liveness';
import { lookCloser } from './look-closer';

const LONGEST_SIDE = 1280;

/** A frame with no face is a failed challenge, which is kept, and no bad upload. */
async function measureTurn(picture: Picture, selfie: Embedding): Promise<Turn['seen']> {
  const [face, ...others] = await facesIn(picture);
  if (!face || others.some((other) => isRival(face, other))) return null;
  const embedding = await embedFace(picture, face.square);
  return { yaw: face.yaw, distance: distanceBetween(selfie, embedding) };
}

export async function readSelfie(input: SelfieInput): Promise<SelfieFindings> {
  const { picture, face } = await findPerson(await openPhoto(input.face, LONGEST_SIDE));
  const embedding = await embedFace(picture, (await lookCloser(picture, face)).square);

  const measured: Turn[] = [];
  const turns: SelfieFindings['turns'] = [];
  for (const { image, pose } of input.turns) {
    const frame = await openPhoto(image, LONGEST_SIDE);
    measured.push({ asked: pose, seen: await measureTurn(frame, embedding) });
    turns.push({ photo: await toJpeg(frame), pose });
  }
  const liveness = turns.length > 0 ? judgeLiveness(face.yaw, measured) : null;
  return { photo: await toJpeg(picture), embedding, turns, liveness };
}
