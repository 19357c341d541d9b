import { WidgetProblem } from '../api/problems';
import { fitWithin, visibleArea, type Size } from './visible-area';

const NO_FRAME = 'La cámara no entregó la foto. Vuelve a intentar';

function canvasOf(size: Size): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), size);
}

/** What the viewfinder shows, and nothing outside it. Never mirrored, whatever the preview does. */
export function grabFrame(video: HTMLVideoElement | null, longest: number): HTMLCanvasElement {
  if (!video?.videoWidth || !video.clientWidth) throw new WidgetProblem(NO_FRAME);
  const { x, y, width, height } = visibleArea(
    { width: video.videoWidth, height: video.videoHeight },
    { width: video.clientWidth, height: video.clientHeight },
  );
  const canvas = canvasOf(fitWithin({ width, height }, longest));
  canvas.getContext('2d')?.drawImage(video, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function shrink(frame: HTMLCanvasElement, longest: number): HTMLCanvasElement {
  const canvas = canvasOf(fitWithin(frame, longest));
  canvas.getContext('2d')?.drawImage(frame, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function jpegOf(frame: HTMLCanvasElement, quality = 0.92): Promise<Blob> {
  return new Promise((resolve, reject) => {
    frame.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new WidgetProblem(NO_FRAME))),
      'image/jpeg',
      quality,
    );
  });
}
