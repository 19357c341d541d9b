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
import type { OpenedPdf } from '../engine/open-pdf';
import type { PageFrame, PageLayout } from './page-layout';
import { PageScroller, type PagePosition, type PdfViewerHandle } from './page-scroller';
import { usePageSizes } from './use-page-sizes';
import { usePdf, type ReadyPdf } from './use-pdf';
import type { Zoom } from './viewer-toolbar';
import './viewer.css';

export type { PdfViewerHandle };
export type ViewerOutcome = 'shown' | 'failed';

const OPENING = <span role="status">Abriendo el documento...</span>;

interface PdfViewerProps {
  /** Null while it downloads. */
  file: Blob | null;
  /** With it, blank pages stand ready before the file opens, and `waiting` floats over them. */
  pageCount?: number;
  waiting?: ReactNode;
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
  pageCount,
  waiting = OPENING,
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
  const ready = state.status === 'ready' ? state : undefined;
  const pdf = ready?.pdf;
  // Nothing else is drawn or measured until the page in view has been painted, or has failed.
  const [started, setStarted] = useState<OpenedPdf>();
  const hasStarted = pdf !== undefined && started === pdf;

  // Stable callbacks keep a painted page from rendering again on every scroll.
  const report = useRef(onOutcome);
  useEffect(() => void (report.current = onOutcome));
  const settle = useCallback(
    (outcome: ViewerOutcome) => {
      setStarted(pdf);
      report.current?.(outcome);
    },
    [pdf],
  );
  const onShown = useCallback(() => settle('shown'), [settle]);
  const onFailed = useCallback(() => settle('failed'), [settle]);

  const sizes = usePageSizes({ pdf, pageCount, mayMeasure: hasStarted && !pages, onFailed });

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
        <div className={sizes ? 'pdf-waiting' : 'pdf-message'}>
          {!sizes && <span className="pdf-skeleton" />}
          {waiting}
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
      {state.status !== 'failed' && sizes && (
        <PageScroller
          ref={ref}
          label={label}
          pages={pages ?? sizes}
          overlay={ready && overlay}
          aside={(position) => ready && aside?.(position, ready)}
          tools={tools}
          initialZoom={initialZoom}
          renderPage={({ page, width, height }, isCurrent) =>
            ready &&
            (hasStarted || isCurrent) && (
              <ready.engine.PageCanvas
                pdf={ready.pdf}
                page={page}
                width={width}
                height={height}
                onShown={onShown}
                onFailed={onFailed}
              />
            )
          }
        />
      )}
    </div>
  );
}
