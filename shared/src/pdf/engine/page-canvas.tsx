import { memo, useEffect, useRef, useState, type ReactElement } from 'react';
import { Page, type pdfjs } from 'react-pdf';
import 'react-pdf/dist/Page/TextLayer.css';
import { canvasPixelRatio } from '../viewer/page-layout';
import type { OpenedPdf } from './open-pdf';

interface PageCanvasProps {
  pdf: OpenedPdf;
  page: number;
  width: number;
  height: number;
  /** A thumbnail has no text to select. */
  isThumbnail?: boolean;
  onShown?: () => void;
  onFailed?: () => void;
}

/** Screen readers get the text layer. A file's own tags, kept in the canvas, are often invalid. */
function hideFromReaders(canvas: HTMLCanvasElement | null): void {
  canvas?.setAttribute('aria-hidden', 'true');
}

/**
 * One page with its selectable text. Form values and signatures are painted on the canvas from
 * their appearances, so nothing in the file can be edited or followed.
 */
export const PageCanvas = memo(function PageCanvas({
  pdf,
  page,
  width,
  height,
  isThumbnail = false,
  onShown,
  onFailed,
}: PageCanvasProps): ReactElement {
  const loaded = useRef<pdfjs.PDFPageProxy>(null);
  // The text layer is invisible, so it waits for the picture.
  const [isPainted, setPainted] = useState(false);

  // pdf.js keeps a page's decoded images until told otherwise, which a long scan cannot afford.
  useEffect(() => () => void loaded.current?.cleanup(), []);

  return (
    <Page
      pdf={pdf.proxy}
      pageNumber={page}
      width={width}
      devicePixelRatio={canvasPixelRatio({ width, height }, window.devicePixelRatio)}
      canvasRef={hideFromReaders}
      suspense={false}
      renderAnnotationLayer={false}
      renderTextLayer={isPainted && !isThumbnail}
      loading={null}
      error={isThumbnail ? null : 'No pudimos mostrar esta página.'}
      onLoadSuccess={(proxy) => (loaded.current = proxy)}
      onLoadError={onFailed}
      onRenderSuccess={() => {
        setPainted(true);
        onShown?.();
      }}
      onRenderError={onFailed}
    />
  );
});
