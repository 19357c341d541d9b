import { useId, useState, type CSSProperties, type ReactElement, type RefObject } from 'react';
import { newItem, type Tool } from '../layout/edit-items';
import { COMPANY, FIELD_NAMES, MAX_FIELDS, ownerOf } from '../layout/items';
import type { PdfViewerHandle } from '../viewer/pdf-viewer';
import { TOOLS } from './tools';
import { useDrag, type Drag } from './use-drag';
import type { Dragging, PlacedItem } from './use-dragging';
import type { Editor } from './use-editor';

const NO_DRAG: Drag = { move() {}, drop() {}, end() {} };

interface PaletteProps {
  editor: Editor;
  dragging: Dragging;
  viewer: RefObject<PdfViewerHandle | null>;
  /** A page has been painted, so there is somewhere to put a box. */
  isReady: boolean;
}

export function tint(color: string): CSSProperties {
  return { '--pdf-box': color, '--pdf-box-tint': `${color}14` } as CSSProperties;
}

function ToolChip({
  editor,
  dragging,
  viewer,
  isReady,
  tool,
  roleId,
}: PaletteProps & { tool: Tool; roleId: number | null }): ReactElement {
  const { icon: Icon, size } = TOOLS[tool];
  const name = tool === 'mark' ? 'Firma' : FIELD_NAMES[tool];
  const isOff = !isReady || (tool === 'mark' ? roleId === null : editor.isFull);

  const make = (): PlacedItem | null => {
    const box = isOff ? undefined : editor.freeBox(size);
    const item = box && newItem(editor.items, tool, roleId, box);
    return box && item ? { ...item, box } : null;
  };

  const drag = useDrag(dragging.surface, () => {
    const item = make();
    return item && viewer.current ? dragging.adding(viewer.current.center().layout, item) : NO_DRAG;
  });

  const addInView = (): void => {
    const item = make();
    if (item) editor.add(item);
  };

  return (
    <button
      type="button"
      className="pdf-chip"
      aria-label={`Agregar ${name}`}
      disabled={isOff}
      onClick={addInView}
      {...drag}
    >
      <Icon size={16} aria-hidden />
      {name}
    </button>
  );
}

/** Chooses whom the next box is for, and adds it by a drag onto a page, a click or a key. */
export function Palette(props: PaletteProps): ReactElement {
  const { roles, isFull } = props.editor;
  const [chosen, setChosen] = useState<number | null>();
  const group = useId();
  const owners = [...roles, { ...COMPANY, id: null }];
  const roleId = (owners.find(({ id }) => id === chosen) ?? owners[0])?.id ?? null;

  return (
    <div className="pdf-palette">
      <div
        className="pdf-palette-row"
        role="radiogroup"
        aria-label="Para quién es el siguiente recuadro"
      >
        <span className="pdf-palette-caption" aria-hidden>
          Para
        </span>
        {owners.map(({ id, label, color }) => (
          <label key={id ?? 'company'} className="pdf-owner" style={tint(color)}>
            <input
              type="radio"
              name={group}
              checked={id === roleId}
              onChange={() => setChosen(id)}
            />
            <span className="pdf-dot" />
            <span>{label}</span>
          </label>
        ))}
        {isFull && (
          <span className="pdf-palette-caption">Llegaste al máximo de {MAX_FIELDS} campos</span>
        )}
      </div>
      <div
        className="pdf-palette-row"
        role="group"
        aria-label="Recuadros para agregar"
        style={tint(ownerOf(roles, roleId).color)}
      >
        {(Object.keys(TOOLS) as Tool[]).map((tool) => (
          <ToolChip key={tool} tool={tool} roleId={roleId} {...props} />
        ))}
      </div>
    </div>
  );
}
