import {
  IMAGE_WORDS,
  POSE_WORDS,
  type Capture,
  type ImageKind,
  type ReportImage,
} from '@rubrica/shared/contracts';

export function labelOf({ kind, pose }: ReportImage): string {
  return pose ? `${IMAGE_WORDS[kind]} ${POSE_WORDS[pose]}` : IMAGE_WORDS[kind];
}

/** Of the images that the verdict rests on, those of these kinds, in this order. */
export function currentImages(captures: Capture[], kinds: ImageKind[]): ReportImage[] {
  const images = captures.filter(({ isCurrent }) => isCurrent).flatMap((one) => one.images);
  return kinds.flatMap((wanted) => images.filter(({ kind }) => kind === wanted));
}
