import type * as OpenCv from '@techstark/opencv-js';
import { once } from '../once';
import { requirePackage } from '../packages';
import type { Picture } from './picture';

export type Mat = OpenCv.Mat;

type Declared = typeof OpenCv;

/** The package declares most of its constants as `any`. They are numbers. */
type Cv = { [Name in keyof Declared]: unknown extends Declared[Name] ? number : Declared[Name] };

export interface Workbench {
  cv: Cv;
  /** OpenCV's objects live outside the garbage collector's reach. This frees one at the end. */
  own: <Held extends { delete(): void }>(held: Held) => Held;
  matOf: (picture: Picture) => Mat;
}

const CRASH_EVENTS = ['uncaughtException', 'unhandledRejection'];
const events: NodeJS.EventEmitter = process;

// The module is a thenable that resolves to itself, so it must never be what a promise gives.
const loadOpenCv = once(async () => {
  const before = CRASH_EVENTS.flatMap((event) => events.listeners(event));
  const cv = requirePackage('@techstark/opencv-js') as Cv;
  // Its own handlers would answer any error by printing its 10 MB of source.
  for (const event of CRASH_EVENTS) {
    const added = events.listeners(event).filter((listener) => !before.includes(listener));
    for (const listener of added) events.off(event, listener as () => void);
  }
  await new Promise<void>((resolve) => {
    (cv as unknown as { then(ready: () => void): void }).then(() => resolve());
  });
  return { cv };
});

export async function withOpenCv<Result>(work: (bench: Workbench) => Result): Promise<Result> {
  const { cv } = await loadOpenCv();
  const owned: { delete(): void }[] = [];
  const own: Workbench['own'] = (held) => {
    owned.push(held);
    return held;
  };
  const matOf = ({ data, width, height }: Picture): Mat => {
    const mat = own(new cv.Mat(height, width, cv.CV_8UC3));
    mat.data.set(data);
    return mat;
  };
  try {
    return work({ cv, own, matOf });
  } finally {
    for (const held of owned) held.delete();
  }
}

export function pictureOf(mat: Mat): Picture {
  return { data: mat.data.slice(), width: mat.cols, height: mat.rows };
}

/** The outline of each patch of a black and white image. */
export function contoursOf({ cv, own }: Workbench, mask: Mat): Mat[] {
  const found = own(new cv.MatVector());
  cv.findContours(mask, found, own(new cv.Mat()), cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE);
  return Array.from({ length: found.size() }, (_, at) => own(found.get(at)));
}
