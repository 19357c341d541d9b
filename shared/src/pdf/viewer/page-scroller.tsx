import {
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import type { Box, PageSize } from '../../contracts';
import {
  carrySpot,
  currentFrame,
  frameOf,
  layoutPages,
  nearbyFrames,
  rectOf,
  type PageFrame,
  type PageLayout,
  type Point,
  type Rect,
} from './page-layout';
import { useViewport } from './use-viewport';
import { ViewerToolbar, type Zoom } from './viewer-toolbar';

export interface PdfViewerHandle {
  /** Scrolls a box to the middle of the viewer. */
  showBox: (box: Box) => void;
  /** The middle of what is in view, with the layout that it refers to. */
  center: () => { layout: PageLayout; spot: Point };
}

export interface PagePosition {
  page: number;
  goToPage: (page: number) => void;
}

interface PageScrollerProps {
  label: string;
  pages: PageSize[];
  renderPage: (frame: PageFrame, isCurrent: boolean) => ReactNode;
  overlay?: (layout: PageLayout, nearby: PageFrame[]) => ReactNode;
  aside?: (position: PagePosition) => ReactNode;
  tools?: ReactNode;
  initialZoom?: Zoom;
  ref?: Ref<PdfViewerHandle>;
}

function centerOf({ left, top, width, height }: Rect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Scrolls and zooms over every page, while only the nearby ones exist. */
export function PageScroller({
  label,
  pages,
  renderPage,
  overlay,
  aside,
  tools,
  initialZoom = 1,
  ref,
}: PageScrollerProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scroller);
  const [zoom, setZoom] = useState<number>(initialZoom);
  const layout = useMemo(
    () => layoutPages(pages, viewport.width, zoom),
    [pages, viewport.width, zoom],
  );

  const previous = useRef({ layout, viewport });
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = { layout, viewport };
    if (before.layout === layout || before.viewport.width === 0) return;
    const spot = { x: centerOf(before.viewport).x, y: before.viewport.top };
    const { x, y } = carrySpot(spot, before.layout, layout);
    scroller.current?.scrollTo(x - viewport.width / 2, y);
  }, [layout, viewport]);

  useImperativeHandle(ref, () => ({
    showBox: (box) => {
      const { x, y } = centerOf(rectOf(layout, box));
      scroller.current?.scrollTo(x - viewport.width / 2, y - viewport.height / 2);
    },
    center: () => ({ layout, spot: centerOf(viewport) }),
  }));

  const isMeasured = viewport.width > 0;
  const frames = isMeasured ? nearbyFrames(layout, viewport.top, viewport.height) : [];
  const { page } = currentFrame(layout, viewport.top, viewport.height);
  const goToPage = (wanted: number): void =>
    scroller.current?.scrollTo(viewport.left, frameOf(layout, wanted).top - 6);

  return (
    <>
      <ViewerToolbar
        page={page}
        pageCount={pages.length}
        zoom={zoom}
        tools={tools}
        onPage={goToPage}
        onZoom={setZoom}
      />
      <div className="pdf-body">
        {aside?.({ page, goToPage })}
        <div ref={scroller} className="pdf-scroller" role="region" aria-label={label} tabIndex={0}>
          <div className="pdf-surface" style={{ width: layout.width, height: layout.height }}>
            {frames.map((frame) => (
              <div
                key={frame.page}
                className="pdf-page"
                role="group"
                aria-label={`Página ${frame.page} de ${pages.length}`}
                style={{
                  left: frame.left,
                  top: frame.top,
                  width: frame.width,
                  height: frame.height,
                }}
              >
                {renderPage(frame, frame.page === page)}
              </div>
            ))}
            {isMeasured && overlay?.(layout, frames)}
          </div>
        </div>
      </div>
    </>
  );
}
