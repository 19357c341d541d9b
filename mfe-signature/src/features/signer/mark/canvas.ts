import type { PageSize } from '@rubrica/shared/contracts';
import { SignerProblem } from '../api/problems';
import { inkBounds } from './pixels';

const MARGIN = 8;

export function createSurface({ width, height }: PageSize): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new SignerProblem('Este navegador no pudo crear la imagen de tu firma');
  return context;
}

/** A PNG data URL cropped to the ink, so the mark fills its box. Null when there is no ink. */
export function cropToInk(surface: CanvasRenderingContext2D): string | null {
  const { canvas } = surface;
  const ink = inkBounds(surface.getImageData(0, 0, canvas.width, canvas.height));
  if (!ink) return null;
  const cropped = createSurface({ width: ink.width + 2 * MARGIN, height: ink.height + 2 * MARGIN });
  cropped.drawImage(canvas, MARGIN - ink.left, MARGIN - ink.top);
  return cropped.canvas.toDataURL('image/png');
}

/** Decoded by hand, because the content security policy does not let `fetch` read a data URL. */
export function pngOf(dataUrl: string): Blob {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  return new Blob([bytes], { type: 'image/png' });
}
