import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { countOf } from '../../sending/count-of';
import { ownerOf } from '../layout/items';
import type { PagePosition } from '../viewer/page-scroller';
import type { ReadyPdf } from '../viewer/use-pdf';
import { useViewport } from '../viewer/use-viewport';
import type { Editor } from './use-editor';

/** In pixels. Rows of one height put any page's row at a known offset. */
const ROW = 128;
const ROOM = { width: 76, height: 92 };

interface ThumbnailsProps extends PagePosition {
  editor: Editor;
  source: ReadyPdf;
}

function Thumbnail({
  editor,
  source,
  number,
  id,
  page,
  goToPage,
}: ThumbnailsProps & { number: number; id: string }): ReactElement | null {
  const size = editor.pages[number - 1];
  if (!size) return null;
  const scale = Math.min(ROOM.width / size.width, ROOM.height / size.height);
  const [width, height] = [Math.max(size.width * scale, 1), Math.max(size.height * scale, 1)];
  const boxes = editor.items.flatMap(({ id, roleId, box }) =>
    box?.page === number ? { ...box, id, roleId } : [],
  );
  const count = boxes.length > 0 ? `, ${countOf(boxes.length, 'recuadro', 'recuadros')}` : '';

  return (
    <div
      id={id}
      className="pdf-thumbnail"
      role="option"
      aria-label={`Página ${number}${count}`}
      aria-selected={number === page}
      aria-posinset={number}
      aria-setsize={editor.pages.length}
      style={{ top: (number - 1) * ROW, height: ROW }}
      onClick={() => goToPage(number)}
    >
      <div className="pdf-thumbnail-sheet" style={{ width, height }}>
        <source.engine.PageCanvas
          pdf={source.pdf}
          page={number}
          width={width}
          height={height}
          isThumbnail
        />
        {boxes.map(({ id, roleId, x, y, w, h }) => (
          <i
            key={id}
            style={{
              left: x * scale,
              top: y * scale,
              width: w * scale,
              height: h * scale,
              background: ownerOf(editor.roles, roleId).color,
            }}
          />
        ))}
        {boxes.length > 0 && <b>{boxes.length}</b>}
      </div>
      {number}
    </div>
  );
}

/** Only the rows in view exist, and the current page's. */
export function Thumbnails(props: ThumbnailsProps): ReactElement {
  const { page, goToPage, editor } = props;
  const list = useRef<HTMLDivElement>(null);
  const { top, height } = useViewport(list);
  const id = useId();
  const count = editor.pages.length;

  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const lowest = page * ROW - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), (page - 1) * ROW);
  }, [page]);

  const first = Math.floor(top / ROW) + 1;
  const inView = Array.from(
    { length: height && Math.ceil(height / ROW) + 1 },
    (_, at) => first + at,
  );
  const numbers = [...new Set([...inView, page])].sort((one, other) => one - other);

  const onKeyDown = (event: KeyboardEvent): void => {
    const wanted = { ArrowUp: page - 1, ArrowDown: page + 1, Home: 1, End: count }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    goToPage(Math.min(Math.max(wanted, 1), count));
  };

  return (
    <div
      ref={list}
      className="pdf-thumbnails"
      role="listbox"
      aria-label="Miniaturas"
      aria-activedescendant={`${id}-${page}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: count * ROW }} />
      {numbers.map((number) => (
        <Thumbnail key={number} id={`${id}-${number}`} number={number} {...props} />
      ))}
    </div>
  );
}
