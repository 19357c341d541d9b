import { Minus, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Box } from '../../contracts';
import { boxStyle } from '../viewer/box-style';
import { frameOf, pointOnPage, rectOf, type PageLayout } from '../viewer/page-layout';
import { ToolButton } from '../viewer/tool-button';
import { dropBox, resizeBox } from './box-geometry';
import { boxAfterKey } from './box-keys';
import type { PlacementOwner } from './placements';
import { useDrag } from './use-drag';

const SIZE_STEP = 0.15;
/** The pixels that the buttons of a selected box take, with their margin. */
const ACTIONS = { width: 136, height: 56 };

interface EditableBoxProps {
  layout: PageLayout;
  box: Box;
  owner: PlacementOwner;
  isSelected: boolean;
  helpId: string;
  onSelect: () => void;
  onChange: (box: Box) => void;
  onRemove: () => void;
}

export function EditableBox({
  layout,
  box,
  owner,
  isSelected,
  helpId,
  onSelect,
  onChange,
  onRemove,
}: EditableBoxProps): ReactElement {
  const body = useRef<HTMLButtonElement>(null);
  const frame = frameOf(layout, box.page);
  const rect = rectOf(layout, box);

  // A new box arrives selected, and takes the focus so that the keys act on it at once.
  useEffect(() => {
    if (isSelected) body.current?.focus({ preventScroll: true });
  }, [isSelected]);

  const moving = useDrag((start) => {
    onSelect();
    const { x, y } = pointOnPage(frame, start);
    return (spot) => onChange(dropBox(layout, box, { x: x - box.x, y: y - box.y }, spot));
  });

  const resizing = useDrag((start) => (spot) => {
    const by = { x: (spot.x - start.x) / frame.scale, y: (spot.y - start.y) / frame.scale };
    onChange(resizeBox(box, by, frame.size));
  });

  const grow = (share: number): void =>
    onChange(resizeBox(box, { x: box.w * share, y: box.h * share }, frame.size));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Delete' || event.key === 'Backspace') return onRemove();
    const changed = boxAfterKey(layout, box, event);
    if (!changed) return;
    event.preventDefault();
    onChange(changed);
    requestAnimationFrame(() => body.current?.scrollIntoView({ block: 'nearest' }));
  };

  return (
    <div
      className="pdf-box pdf-editable"
      data-selected={isSelected}
      style={boxStyle(layout, box, owner.color)}
    >
      <button
        ref={body}
        type="button"
        className="pdf-box-body"
        aria-label={`Recuadro de ${owner.label}, página ${box.page}`}
        aria-describedby={helpId}
        onFocus={onSelect}
        onKeyDown={onKeyDown}
        {...moving}
      >
        <span className="pdf-box-label">{owner.label}</span>
      </button>
      {isSelected && (
        <>
          <span className="pdf-box-handle" title="Cambiar el tamaño" {...resizing} />
          <div
            className="pdf-box-actions"
            style={{
              left: Math.min(0, layout.width - rect.left - ACTIONS.width),
              top: rect.top < ACTIONS.height ? rect.height + 16 : -ACTIONS.height,
            }}
          >
            <ToolButton label="Reducir recuadro" icon={Minus} onClick={() => grow(-SIZE_STEP)} />
            <ToolButton label="Agrandar recuadro" icon={Plus} onClick={() => grow(SIZE_STEP)} />
            <ToolButton label="Quitar recuadro" icon={Trash2} onClick={onRemove} />
          </div>
        </>
      )}
    </div>
  );
}
