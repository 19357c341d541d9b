import './polyfills';

export { openPdf } from './open-pdf';
export { PageCanvas } from './page-canvas';
