import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { PageSize } from '../../contracts';
import type { PageFrame, PageLayout } from './page-layout';
import { PageScroller, type PagePosition, type PdfViewerHandle } from './page-scroller';
import { usePdf, type ReadyPdf } from './use-pdf';
import type { Zoom } from './viewer-toolbar';
import './viewer.css';

export type { PdfViewerHandle };
export type ViewerOutcome = 'shown' | 'failed';

interface PdfViewerProps {
  file: Blob;
  /** The accessible name of the scrolling region. */
  label: string;
  /** The sizes that boxes are measured against, when the server has given them. */
  pages?: PageSize[];
  /** Drawn over the pages. `nearby` are those that exist at the moment. */
  overlay?: (layout: PageLayout, nearby: PageFrame[]) => ReactNode;
  /** Drawn beside the pages, with the open file. */
  aside?: (position: PagePosition, source: ReadyPdf) => ReactNode;
  /** Put first in the toolbar. */
  tools?: ReactNode;
  /** At 1, the default, each page fits the width. */
  initialZoom?: Zoom;
  /** Told each time a page is painted, and when the file or a page cannot be. */
  onOutcome?: (outcome: ViewerOutcome) => void;
  /** Told when the reader asks to open a file that failed once more. */
  onRetry?: () => void;
  ref?: Ref<PdfViewerHandle>;
}

/** Shows a PDF. It fills its parent, which must have a height. */
export function PdfViewer({
  file,
  label,
  pages,
  overlay,
  aside,
  tools,
  initialZoom,
  onOutcome,
  onRetry,
  ref,
}: PdfViewerProps): ReactElement {
  const [attempt, setAttempt] = useState(0);
  const state = usePdf(file, attempt);

  // Stable callbacks keep a painted page from rendering again on every scroll.
  const report = useRef(onOutcome);
  useEffect(() => void (report.current = onOutcome));
  const onShown = useCallback(() => report.current?.('shown'), []);
  const onFailed = useCallback(() => report.current?.('failed'), []);

  useEffect(() => {
    if (state.status === 'failed') onFailed();
  }, [state.status, onFailed]);

  const retry = (): void => {
    setAttempt(attempt + 1);
    onRetry?.();
  };

  return (
    <div className="pdf-viewer">
      {state.status === 'loading' && (
        <div className="pdf-message" role="status">
          <span className="pdf-skeleton" />
          Abriendo el documento...
        </div>
      )}
      {state.status === 'failed' && (
        <div className="pdf-message" role="alert">
          No pudimos mostrar el documento en este navegador.
          <button type="button" className="pdf-button" onClick={retry}>
            Reintentar
          </button>
        </div>
      )}
      {state.status === 'ready' && (
        <PageScroller
          ref={ref}
          label={label}
          pages={pages ?? state.pdf.pages}
          overlay={overlay}
          aside={(position) => aside?.(position, state)}
          tools={tools}
          initialZoom={initialZoom}
          renderPage={({ page, width, height }) => (
            <state.engine.PageCanvas
              pdf={state.pdf}
              page={page}
              width={width}
              height={height}
              onShown={onShown}
              onFailed={onFailed}
            />
          )}
        />
      )}
    </div>
  );
}
