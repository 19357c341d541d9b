import '../../build/polyfills';
import './polyfills';

// pdf.js imports this export into the page when a browser cannot start the worker.
// @ts-expect-error pdfjs-dist ships no types for its worker.
export { WorkerMessageHandler } from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs';
