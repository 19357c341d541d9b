import { pdfjs } from 'react-pdf';
import type { PageSize } from '../../contracts';
import { assetUrl, fetchWorker, WORKER_FILE } from './assets';
import { rehearse } from './rehearse';

export interface OpenedPdf {
  proxy: pdfjs.PDFDocumentProxy;
  /** As displayed, in points. Only the first few are measured, and the rest repeat the last of those. */
  pages: PageSize[];
  measureAll: () => Promise<PageSize[]>;
}

/** More than any screen shows at first. A slow phone takes over a millisecond for each. */
const MEASURED_AT_ONCE = 5;

function measurePages(proxy: pdfjs.PDFDocumentProxy, count: number): Promise<PageSize[]> {
  const sizes = Array.from({ length: count }, async (_, index) => {
    const page = await proxy.getPage(index + 1);
    const { width, height } = page.getViewport({ scale: 1 });
    return { width, height };
  });
  return Promise.all(sizes);
}

async function startWorker(): Promise<pdfjs.PDFWorker> {
  await fetchWorker();
  pdfjs.GlobalWorkerOptions.workerSrc = assetUrl(WORKER_FILE);
  return pdfjs.PDFWorker.create({ verbosity: pdfjs.VerbosityLevel.ERRORS });
}

let spare: Promise<pdfjs.PDFWorker> | undefined;

/** Starts the next file's worker, which takes a slow phone most of a second. */
export async function prepareWorker(): Promise<void> {
  if (!spare) await rehearse(await (spare = startWorker()));
}

function takeWorker(): Promise<pdfjs.PDFWorker> {
  const worker = spare?.catch(startWorker) ?? startWorker();
  spare = undefined;
  return worker;
}

/** Opens a file in a worker, which lives until `signal` aborts. */
export async function openPdf(file: Blob, signal: AbortSignal): Promise<OpenedPdf> {
  const [data, worker] = await Promise.all([file.arrayBuffer(), takeWorker()]);
  if (signal.aborted) {
    worker.destroy();
    throw new Error('The viewer closed before the file opened');
  }

  const task = pdfjs.getDocument({
    data,
    worker,
    cMapUrl: assetUrl('cmaps/'),
    standardFontDataUrl: assetUrl('standard_fonts/'),
    wasmUrl: assetUrl('wasm/'),
    iccUrl: assetUrl('iccs/'),
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
  signal.addEventListener('abort', () => void task.destroy().finally(() => worker.destroy()));

  const proxy = await task.promise;
  const first = await measurePages(proxy, Math.min(proxy.numPages, MEASURED_AT_ONCE));
  const rest = Array.from({ length: proxy.numPages - first.length }, () => first.slice(-1)).flat();
  return {
    proxy,
    pages: [...first, ...rest],
    measureAll: () => measurePages(proxy, proxy.numPages),
  };
}
