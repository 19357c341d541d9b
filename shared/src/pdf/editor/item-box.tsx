import { TriangleAlert } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { fieldsOf, nameOf, ownerOf } from '../layout/items';
import { namesakesOf, valueOf } from '../layout/problems';
import { printedValue, ValueText } from '../preview/value-text';
import { boxStyle } from '../viewer/box-style';
import type { PageLayout } from '../viewer/page-layout';
import type { Corner } from './box-geometry';
import { boxAfterKey } from './box-keys';
import { describeItem } from './describe';
import { smallestOf, toolOf, TOOLS } from './tools';
import { useDrag } from './use-drag';
import type { Dragging, PlacedItem } from './use-dragging';
import { selectorOf, type Editor } from './use-editor';

const CORNERS: Record<string, Corner> = {
  nw: { x: -1, y: -1 },
  ne: { x: 1, y: -1 },
  sw: { x: -1, y: 1 },
  se: { x: 1, y: 1 },
};

interface ItemBoxProps {
  editor: Editor;
  dragging: Dragging;
  layout: PageLayout;
  item: PlacedItem;
  helpId: string;
  onOpen: () => void;
}

function Handle({
  name,
  corner,
  dragging,
  layout,
  item,
}: ItemBoxProps & { name: string; corner: Corner }): ReactElement {
  const drag = useDrag(dragging.surface, (start) => dragging.resizing(layout, item, start, corner));
  return <span className="pdf-handle" data-corner={name} title="Cambiar el tamaño" {...drag} />;
}

/** The company's value as it will be printed or, without one, what the box is for. */
function Content({ editor, item }: Pick<ItemBoxProps, 'editor' | 'item'>): ReactElement {
  const isFaulty = editor.faulty.has(item.id);
  if (item.kind === 'field' && !isFaulty) {
    const text = printedValue(item.type, valueOf(namesakesOf(fieldsOf(editor.items), item)));
    if (text) return <ValueText text={text} box={item.box} />;
  }
  const Icon = isFaulty ? TriangleAlert : TOOLS[toolOf(item)].icon;
  return (
    <>
      <Icon aria-hidden />
      {toolOf(item) !== 'checkbox' && (
        <span>
          {item.kind === 'mark' ? ownerOf(editor.roles, item.roleId).label : nameOf(item)}
        </span>
      )}
    </>
  );
}

export function ItemBox(props: ItemBoxProps): ReactElement {
  const { editor, dragging, layout, item, helpId, onOpen } = props;
  const isSelected = editor.selected?.id === item.id;
  const isFaulty = editor.faulty.has(item.id);
  const name = describeItem(item, editor.roles);

  const moving = useDrag(dragging.surface, (start) => {
    editor.select(item.id);
    return dragging.moving(layout, item, start);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (dragging.held || event.altKey) return;
    const box = boxAfterKey(layout, item.box, event, smallestOf(item));
    if (box) {
      editor.move(item, box, `${event.shiftKey ? 'resize' : 'move'} ${item.id}`);
      editor.focus(selectorOf(item));
    } else if (event.key === 'Delete' || event.key === 'Backspace') editor.remove(item);
    else if (event.key === 'Enter' || event.key === ' ') onOpen();
    else return;
    event.preventDefault();
  };

  return (
    <div
      className="pdf-item"
      data-kind={toolOf(item)}
      data-selected={isSelected}
      data-faulty={isFaulty}
      style={boxStyle(layout, item.box, ownerOf(editor.roles, item.roleId).color)}
    >
      <button
        type="button"
        className="pdf-item-body"
        data-item={item.id}
        title={name}
        aria-label={`${name}, página ${item.box.page}${isFaulty ? ', por corregir' : ''}`}
        aria-describedby={helpId}
        onFocus={() => editor.select(item.id)}
        onClick={() => editor.select(item.id)}
        onDoubleClick={onOpen}
        onKeyDown={onKeyDown}
        {...moving}
      >
        <Content editor={editor} item={item} />
      </button>
      {isSelected &&
        Object.entries(CORNERS).map(([key, corner]) => (
          <Handle key={key} name={key} corner={corner} {...props} />
        ))}
    </div>
  );
}
