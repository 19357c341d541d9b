declare const __webpack_public_path__: string;

/** Where `PdfAssetsPlugin` put a file, in the release of whichever remote bundled the viewer. */
export function assetUrl(name: string): string {
  return new URL(`${__webpack_public_path__}pdfjs/${name}`, document.baseURI).href;
}
