import SignaturePad, { type PointGroup } from 'signature_pad';
import { normalizeLine } from '@rubrica/shared/contracts';
import { createSurface, cropToInk } from './canvas';
import type { MarkDraft } from './mark-draft';
import { LONGEST_SIDE } from './pixels';
import { INK, PAD, scaleStrokes } from './strokes';

const LETTER_SIZE = 160;

function handwriting(size: number): string {
  return `600 ${size}px "Dancing Script", cursive`;
}

function renderStrokes(strokes: PointGroup[]): string | null {
  const factor = LONGEST_SIDE / PAD.width;
  const surface = createSurface({ width: LONGEST_SIDE, height: PAD.height * factor });
  const pad = new SignaturePad(surface.canvas);
  pad.fromData(scaleStrokes(strokes, factor));
  pad.off();
  return cropToInk(surface);
}

export async function renderText(typed: string): Promise<string | null> {
  const text = normalizeLine(typed);
  // Naming the text loads the part of the font that has its letters, such as the ř of Oldřich.
  // Without a connection the system's cursive stands in, and the confirmation shows the result.
  await document.fonts.load(handwriting(LETTER_SIZE), text).catch(() => []);

  const surface = createSurface({ width: LONGEST_SIDE, height: LETTER_SIZE * 2 });
  surface.font = handwriting(LETTER_SIZE);
  const fit = Math.min(1, (LONGEST_SIDE - LETTER_SIZE) / surface.measureText(text).width);
  surface.font = handwriting(LETTER_SIZE * fit);
  surface.fillStyle = INK;
  surface.textAlign = 'center';
  surface.textBaseline = 'middle';
  surface.fillText(text, LONGEST_SIDE / 2, LETTER_SIZE);
  return cropToInk(surface);
}

/** The image that goes on the document, as a PNG data URL. Null when it has no ink. */
export async function renderMark(draft: MarkDraft): Promise<string | null> {
  switch (draft.method) {
    case 'drawn':
      return renderStrokes(draft.strokes);
    case 'typed':
      return renderText(draft.typed);
    case 'uploaded':
      return draft.uploaded;
  }
}
