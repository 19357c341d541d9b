import { makePdf, streamSource } from '../../test/make-pdf';

/** Displayed upright, its header is red on the left and green on the right, and its footer blue. */
export function makeLetterhead({
  width = 612,
  height = 792,
  rotate = 0,
  origin = 0,
  hasText = true,
  paper = '1 1 1',
  entries = '',
} = {}) {
  const [across, up] = rotate % 180 === 0 ? [width, height] : [height, width];
  const turn = {
    0: '1 0 0 1 0 0',
    90: `0 1 -1 0 ${across} 0`,
    180: `-1 0 0 -1 ${across} ${up}`,
    270: `0 -1 1 0 0 ${up}`,
  }[rotate];
  const band = (color: string, x: number, y: number, w: number) =>
    `${color} rg ${x * width} ${y * height} ${w * width} ${0.08 * height} re f`;
  const parts = [
    `1 0 0 1 ${origin} ${origin} cm ${turn} cm ${paper} rg 0 0 ${width} ${height} re f ${band('1 0 0', 0, 0.92, 0.5)}`,
    `${band('0 1 0', 0.5, 0.92, 0.5)} ${band('0 0 1', 0, 0, 1)}`,
    hasText
      ? `1 g BT /F1 ${height / 40} Tf ${width / 10} ${height * 0.95} Td (Membrete) Tj ET`
      : '',
  ];
  const box = `[${origin} ${origin} ${origin + across} ${origin + up}]`;
  const source = makePdf({
    pages: [
      {
        width: across + 2 * origin,
        height: up + 2 * origin,
        rotate,
        entries: `/CropBox ${box} ${entries}`,
      },
      {},
    ],
    objects: {
      ...Object.fromEntries(parts.map((part, index) => [6000 + index, streamSource(part)])),
      999: '[6000 0 R 6001 0 R 6002 0 R]',
    },
  });
  // The same length, so that every offset still holds.
  return Buffer.from(
    source
      .toString('latin1')
      .replace('/Contents 5 0 R /Resources << /Font', '/Contents 999 0 R/Resources<< /Font'),
    'latin1',
  );
}
