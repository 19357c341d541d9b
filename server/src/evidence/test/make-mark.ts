import sharp from 'sharp';

function render(shapes: string, width: number, height: number) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 400 160" preserveAspectRatio="none">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

/** A PNG like one from a signature pad: a dark stroke on a transparent ground. */
export function makeMark({ width = 400, height = 160, color = '#14213d' } = {}): Promise<Buffer> {
  const path = 'M30 120 C60 10 110 10 90 90 S40 150 140 80 S170 130 210 80 S250 120 370 50';
  const stroke = `<path d="${path}" fill="none" stroke="${color}" stroke-width="5" stroke-linecap="round"/>`;
  return render(stroke, width, height);
}

/** Red at the top left, green at the top right and blue below, so a rendering shows which way is up. */
export function makeCompassMark(): Promise<Buffer> {
  return render(
    '<path d="M0 0h200v80H0z" fill="#f00"/><path d="M200 0h200v80H200z" fill="#0f0"/><path d="M0 80h400v80H0z" fill="#00f"/>',
    400,
    160,
  );
}
