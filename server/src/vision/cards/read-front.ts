import { PHOTO_ADVICE, type IdType, type PhotoAdvice } from '@rubrica/shared/contracts';
import type { Face } from '../faces/detect-faces';
import { embedFace } from '../faces/embed-face';
import type { SideFindings, SideReading } from '../findings';
import { cutOut } from '../photos/cut-out';
import { toJpeg, type Picture } from '../photos/picture';
import { readWords } from '../text/read-words';
import { rereadDoubtful } from '../text/reread-doubtful';
import { VisionError } from '../vision-error';
import { advise } from './advise';
import { findPortrait } from './find-portrait';
import { hasCardWords, parseFront } from './parse-front';
import { readCodes } from './read-codes';
import { readMrz } from './read-mrz';
import { viewsOf, type View } from './views-of';

interface Seen {
  view: View;
  face: Face;
  reading: SideReading;
}

/** With less than this read, the outline may have been wrong, so the other views are tried. */
const ENOUGH = 3;

function worthOf({ mrz, printed }: SideReading): number {
  const ofZone = mrz ? Math.max(ENOUGH - 2 * mrz.failedChecks.length, 1) : 0;
  return ofZone + Object.values(printed).filter(Boolean).length;
}

/** Null when nothing on it says that it is a document: a selfie must not pass for a card's front. */
async function readText(view: View, document: IdType, year: number): Promise<SideReading | null> {
  const lines = await readWords(view);
  const { curp, electorKey } = await readCodes(view.picture, lines);
  if (document === 'Passport') {
    const mrz = await readMrz(view, document, year);
    return mrz || hasCardWords(lines) ? { mrz, printed: { curp } } : null;
  }
  if (!curp && !hasCardWords(lines)) return null;
  return {
    mrz: null,
    printed: { ...parseFront(await rereadDoubtful(view.picture, lines), year), curp, electorKey },
  };
}

function unreadOf(document: IdType, { mrz, printed }: SideReading): PhotoAdvice | null {
  if (document === 'Passport') return mrz?.failedChecks.length === 0 ? null : 'mrz_unread';
  return printed.name && printed.curp ? null : 'front_unread';
}

async function portraitOf({ picture }: View, { square }: Face): Promise<SideFindings['portrait']> {
  const frame = { ...square, width: square.width * 1.35, height: square.width * 1.7 };
  return {
    photo: await toJpeg(await cutOut(picture, frame)),
    embedding: await embedFace(picture, square),
  };
}

async function refusalOf(view: View, hasFace: boolean, year: number): Promise<VisionError> {
  if (await readMrz(view, 'Identification', year)) return new VisionError('card_wrong_side');
  if (!hasFace) {
    const message =
      'No encontramos el retrato de la identificación. Debe verse completa y con buena luz';
    return new VisionError('face_missing', message);
  }
  const advice = view.span === null ? null : await advise(view, 'front_unread');
  return new VisionError('card_unreadable', advice ? PHOTO_ADVICE[advice] : undefined);
}

/** An INE's front, or a passport's data page. */
export async function readFront(
  photo: Picture,
  document: IdType,
  year: number,
): Promise<Omit<SideFindings, 'photo'>> {
  let likeliest: View | undefined;
  let best: Seen | undefined;
  let hasFace = false;
  for await (const view of viewsOf(photo, document)) {
    likeliest ??= view;
    const face = await findPortrait(view);
    hasFace ||= face !== null;
    const reading = face && (await readText(view, document, year));
    if (reading && (!best || worthOf(reading) > worthOf(best.reading)))
      best = { view, face, reading };
    if (best && worthOf(best.reading) >= ENOUGH) break;
  }
  if (!likeliest) throw new Error('A photo always has a view');
  if (!best) throw await refusalOf(likeliest, hasFace, year);

  const { view, face, reading } = best;
  return {
    ...reading,
    crop: await toJpeg(view.picture),
    portrait: await portraitOf(view, face),
    advice: await advise(view, unreadOf(document, reading)),
  };
}
