import { latin1 } from '../bytes';
import { Stream, dict, type Dict, type Ref } from '../pdf/objects';
import type { Revision } from '../pdf/revision';

/** The size of a widget as the reader sees it, and how far its page is turned. */
export interface Frame {
  width: number;
  height: number;
  rotation: number;
}

export interface Drawing {
  /** Operators that may use the font `/F` and the image `/Mark`. */
  content: string;
  font?: Ref;
  mark?: Ref;
}

/** Turns the drawing against its page. The reader then fits it to the widget's rectangle. */
const MATRICES: Partial<Record<number, number[]>> = {
  90: [0, 1, -1, 0, 0, 0],
  180: [-1, 0, 0, -1, 0, 0],
  270: [0, -1, 1, 0, 0, 0],
};

export function operands(...values: number[]): string {
  return values.map((value) => Number(value.toFixed(3))).join(' ');
}

/** Adds an upright drawing, and gives the `/AP` dictionary that shows it. */
export function addAppearance(revision: Revision, frame: Frame, drawing: Drawing): Dict {
  const { content, font, mark } = drawing;
  const form = dict({
    Type: 'XObject',
    Subtype: 'Form',
    BBox: [0, 0, frame.width, frame.height],
    Matrix: MATRICES[frame.rotation],
    Resources: dict({ Font: font && dict({ F: font }), XObject: mark && dict({ Mark: mark }) }),
  });
  return dict({ N: revision.add(new Stream(form, latin1(content))) });
}
