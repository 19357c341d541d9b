import type { PageSize } from '@rubrica/shared/contracts';

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

export interface Bounds extends PageSize {
  left: number;
  top: number;
}

/** Sharp in any box, far below the server's limit on pixels, and quick on a slow connection. */
export const LONGEST_SIDE = 1280;
const FAINTEST_INK = 48;

export function fitMark({ width, height }: PageSize): PageSize {
  const factor = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return {
    width: Math.max(Math.round(width * factor), 1),
    height: Math.max(Math.round(height * factor), 1),
  };
}

/** The smallest rectangle around all the ink, or null when there is none. */
export function inkBounds({ data, width, height }: Pixels): Bounds | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < FAINTEST_INK) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function brightnessAt(data: Uint8ClampedArray, offset: number): number {
  const [red, green, blue] = [data[offset] ?? 0, data[offset + 1] ?? 0, data[offset + 2] ?? 0];
  return (red * 299 + green * 587 + blue * 114) / 1000;
}

/** Makes the paper of an opaque photo transparent, so that the mark hides none of the contract. */
export function clearPaper({ data }: Pixels): void {
  const brightness = Uint8Array.from({ length: data.length / 4 }, (_, pixel) =>
    brightnessAt(data, pixel * 4),
  );
  // Most of the picture is paper, however dim the room was.
  const paper = Math.max(brightness.slice().sort()[brightness.length >> 1] ?? 0, 96);
  const [clear, solid] = [paper * 0.8, paper * 0.55];

  brightness.forEach((value, pixel) => {
    data[pixel * 4 + 3] = ((clear - value) / (clear - solid)) * 255;
  });
}
