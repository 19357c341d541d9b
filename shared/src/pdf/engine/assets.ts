declare const __webpack_public_path__: string;

/** Where `PdfAssetsPlugin` put a file, in the release of whichever remote bundled the viewer. */
export function assetUrl(name: string): string {
  return new URL(`${__webpack_public_path__}pdfjs/${name}`, document.baseURI).href;
}

export const WORKER_FILE = 'pdf.worker.js';

/**
 * Brings the worker into the browser's cache. Once pdf.js fails to download it, it never tries
 * again in that page, so a dropped connection has to fail here instead.
 */
export async function fetchWorker(): Promise<void> {
  const response = await fetch(assetUrl(WORKER_FILE));
  if (!response.ok) throw new Error(`The PDF worker answered ${response.status}`);
  await response.blob();
}
