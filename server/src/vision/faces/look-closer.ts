import { cutOut } from '../photos/cut-out';
import { between, outOfFrame } from '../photos/frame';
import type { Picture } from '../photos/picture';
import { detectFaces, type Face } from './detect-faces';

const SIDE = 320;

/** Measures a face again, level and filling the view, where its landmarks are far more exact. */
export async function lookCloser(picture: Picture, face: Face): Promise<Face> {
  const side = face.square.width * 2;
  const view = { ...face.square, width: side, height: side };
  const centre = { x: SIDE / 2, y: SIDE / 2 };
  const found = await detectFaces(await cutOut(picture, view, SIDE));
  const closer = found.find(({ square }) => between(square, centre) < SIDE / 8);
  if (!closer) return face;

  const { x, y, width, angle } = closer.square;
  const scale = side / SIDE;
  const place = outOfFrame(view, { x: (x - centre.x) * scale, y: (y - centre.y) * scale });
  const size = { width: width * scale, height: width * scale };
  return { ...closer, square: { ...place, ...size, angle: view.angle + angle } };
}
