import type { ImageKind, SelfieImage } from '@rubrica/shared/contracts';
import { AppError } from '../../../platform/errors';
import { Download } from '../../../platform/http/download';
import type { Platform } from '../../../platform/platform';
import { dataUrlOf } from '../captures/read-side';
import { recordEvent } from '../events';
import { loadReport } from '../load-report';
import type { Acting } from '../steps/check-turn';
import type { StoredImage } from '../tables';
import { decisiveOf } from './read-report';

/** The view is recorded before a byte is read. */
async function view(platform: Platform, acting: Acting, image: StoredImage): Promise<Buffer> {
  const { db, clock, storage } = platform;
  await recordEvent({ tx: db, scope: acting, now: clock() }, 'viewed', acting.by, image.kind);
  return storage.get(image.file);
}

/** By its id, any image. By its kind, the one that the verdict rests on. */
export async function downloadImage(
  platform: Platform,
  acting: Acting,
  wanted: { id: string } | { kind: ImageKind },
): Promise<Download> {
  const loaded = await loadReport(platform.db, acting);
  const image = ('id' in wanted ? loaded.captures : decisiveOf(loaded))
    .flatMap(({ images }) => images)
    .find(({ id, kind }) => ('id' in wanted ? id === wanted.id : kind === wanted.kind));
  if (!image) {
    const isFace = 'kind' in wanted && wanted.kind === 'selfie';
    throw new AppError(isFace ? 'face_unavailable' : 'image_not_found');
  }
  // A stranger's PDF is never opened under our origin.
  const filename = image.type === 'application/pdf' ? 'comprobante.pdf' : undefined;
  return new Download(await view(platform, acting, image), image.type, { filename });
}

/** Every selfie and every frame of its challenge. */
export async function readFaces(platform: Platform, acting: Acting): Promise<SelfieImage[]> {
  const loaded = await loadReport(platform.db, acting);
  const current = decisiveOf(loaded);
  const faces: SelfieImage[] = [];
  for (const { id: captureId, findings, images } of loaded.captures) {
    if (findings.step !== 'liveness') continue;
    const isCurrent = current.some(({ id }) => id === captureId);
    for (const stored of images) {
      const image = dataUrlOf(await view(platform, acting, stored));
      faces.push({ ...stored, captureId, isCurrent, image });
    }
  }
  if (faces.length === 0) throw new AppError('face_unavailable');
  return faces;
}
