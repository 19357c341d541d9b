import type { ReactElement } from 'react';
import type { LayoutItem } from '../layout/items';
import { rectOf, type PageFrame, type PageLayout } from '../viewer/page-layout';
import { ItemBox } from './item-box';
import type { Guide } from './snap';
import type { Dragging, PlacedItem } from './use-dragging';
import type { Editor } from './use-editor';

interface ItemLayerProps {
  editor: Editor;
  dragging: Dragging;
  layout: PageLayout;
  nearby: PageFrame[];
  helpId: string;
  onOpen: () => void;
}

function GuideLine({
  layout,
  page,
  guide: { axis, at },
}: {
  layout: PageLayout;
  page: number;
  guide: Guide;
}): ReactElement {
  const { width = 0, height = 0 } = layout.frames[page - 1]?.size ?? {};
  const line = axis === 'x' ? { x: at, y: 0, w: 0, h: height } : { x: 0, y: at, w: width, h: 0 };
  return <div className="pdf-guide" style={rectOf(layout, { ...line, page })} />;
}

/** The boxes of the nearby pages, and the selected one wherever it is, so that it keeps the focus. */
export function ItemLayer({ nearby, ...shared }: ItemLayerProps): ReactElement {
  const {
    editor,
    layout,
    dragging: { held, surface },
  } = shared;
  const pages = new Set(nearby.map(({ page }) => page));
  const isShown = (item: LayoutItem): item is PlacedItem =>
    item.box !== null && (pages.has(item.box.page) || item === editor.selected);

  const shown = editor.items
    .filter(isShown)
    .map((item) => (item.id === held?.item.id ? held.item : item));
  if (held && !shown.includes(held.item)) shown.push(held.item);

  return (
    <>
      <div ref={surface} className="pdf-click-layer" onClick={() => editor.select(null)} />
      {shown.map((item) => (
        <ItemBox key={item.id} item={item} {...shared} />
      ))}
      {held?.guides.map((guide, at) => (
        <GuideLine key={at} layout={layout} page={held.item.box.page} guide={guide} />
      ))}
    </>
  );
}
