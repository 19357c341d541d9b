export interface Size {
  width: number;
  height: number;
}

/** The part of a picture that `object-fit: cover` shows in a box. */
export function visibleArea(picture: Size, box: Size): Size & { x: number; y: number } {
  const scale = Math.max(box.width / picture.width, box.height / picture.height);
  const [width, height] = [box.width / scale, box.height / scale];
  return { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height };
}

/** It only ever shrinks. */
export function fitWithin({ width, height }: Size, longest: number): Size {
  const scale = Math.min(longest / Math.max(width, height), 1);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
