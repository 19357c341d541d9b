import type { Face } from '../faces/detect-faces';
import { facesIn, onlyFace } from '../faces/find-person';
import { lookCloser } from '../faces/look-closer';
import { cutOut } from '../photos/cut-out';
import { leftOf, outOfFrame, rightOf, type Frame } from '../photos/frame';
import type { View } from './views-of';

/** Around the text, with room at its left for the portrait. */
function areaOf({ picture, lines, span }: View): Frame {
  const words = lines.filter(({ width, height }) => width > 2.5 * height);
  const { width, height } = picture;
  if (span !== null || words.length < 3)
    return { x: width / 2, y: height / 2, width, height, angle: 0 };

  const [left, right] = [Math.min(...words.map(leftOf)), Math.max(...words.map(rightOf))];
  const [top, bottom] = [
    Math.min(...words.map(({ y }) => y)),
    Math.max(...words.map(({ y }) => y)),
  ];
  const start = Math.max(left - 0.6 * (right - left), 0);
  const size = { width: right - start, height: 1.3 * (bottom - top) + 64 };
  return { x: (start + right) / 2, y: (top + bottom) / 2, ...size, angle: 0 };
}

/**
 * The largest face on the card, since an INE repeats it in small. It is sought only beside the
 * text, so that the face of whoever holds the card is not taken for its portrait.
 */
export async function findPortrait(view: View): Promise<Face | null> {
  const area = areaOf(view);
  const faces = (await facesIn(await cutOut(view.picture, area))).filter(
    ({ square }) => square.width < 0.4 * area.width && Math.abs(square.angle) < 0.6,
  );
  if (faces.length === 0) return null;
  const face = onlyFace(faces);
  const { x, y } = face.square;
  const place = outOfFrame(area, { x: x - area.width / 2, y: y - area.height / 2 });
  return lookCloser(view.picture, { ...face, square: { ...face.square, ...place } });
}
