import { useLayoutEffect, useRef, type PointerEvent, type ReactElement, type UIEvent } from 'react';
import type { ReportImage } from '@rubrica/shared/contracts';
import { Box, chakra } from '@rubrica/shared/ui';
import { useImage } from '../../api/use-image';
import { labelOf } from '../../rules/images';

interface ZoomPaneProps {
  reportId: string;
  image: ReportImage;
  zoom: number;
}

/** Fingers and arrow keys scroll by themselves. */
function dragWithMouse(event: PointerEvent<HTMLElement>): void {
  if (event.pointerType !== 'mouse' || event.buttons !== 1) return;
  if (event.target !== event.currentTarget) {
    event.currentTarget.scrollBy(-event.movementX, -event.movementY);
  }
}

export function ZoomPane({ reportId, image, zoom }: ZoomPaneProps): ReactElement {
  const { url } = useImage(reportId, image.id);
  const pane = useRef<HTMLDivElement>(null);
  /** The point that stays in the middle, as shares of the picture. */
  const middle = useRef({ x: 0.5, y: 0.5 });

  function remember({ currentTarget: view }: UIEvent<HTMLElement>): void {
    middle.current = {
      x: (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
      y: (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
    };
  }

  useLayoutEffect(() => {
    const view = pane.current;
    view?.scrollTo(
      middle.current.x * view.scrollWidth - view.clientWidth / 2,
      middle.current.y * view.scrollHeight - view.clientHeight / 2,
    );
  }, [zoom, url]);

  return (
    <Box
      ref={pane}
      role="group"
      aria-label={labelOf(image)}
      tabIndex={0}
      flex="1"
      minW="0"
      minH="0"
      overflow="auto"
      rounded="lg"
      bg="night"
      onScroll={remember}
      onPointerMove={dragWithMouse}
    >
      {url && (
        <chakra.img
          src={url}
          alt={labelOf(image)}
          draggable={false}
          maxW="none"
          objectFit="contain"
          cursor={zoom > 1 ? 'grab' : undefined}
          style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}
        />
      )}
    </Box>
  );
}
