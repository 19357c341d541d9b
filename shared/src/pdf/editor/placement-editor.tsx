import { Plus } from 'lucide-react';
import { useId, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import type { Box, PageSize } from '../../contracts';
import { frameOf, type PageLayout } from '../viewer/page-layout';
import { PdfViewer, type PdfViewerHandle } from '../viewer/pdf-viewer';
import { avoidBoxes, boxAt } from './box-geometry';
import { KEYBOARD_HELP } from './box-keys';
import { EditableBox } from './editable-box';
import { newPlacement, ownerAfterAdding, type Placement, type PlacementOwner } from './placements';
import { spotOnSurface } from './use-drag';
import './editor.css';

interface PlacementEditorProps {
  file: Blob;
  pages: PageSize[];
  owners: PlacementOwner[];
  /** Who gets the next box. */
  activeOwnerId: number;
  onActiveOwnerChange: (ownerId: number) => void;
  placements: Placement[];
  onChange: (placements: Placement[]) => void;
}

function describe({ page, x, y, w, h }: Box): string {
  const [left, top, width, height] = [x, y, w, h].map(Math.round);
  return `Página ${page}, a ${left} puntos de la izquierda y ${top} de arriba, de ${width} por ${height}`;
}

/** Places boxes on a PDF, in points from the top left of each page. It fills its parent. */
export function PlacementEditor({
  file,
  pages,
  owners,
  activeOwnerId,
  onActiveOwnerChange,
  placements,
  onChange,
}: PlacementEditorProps): ReactElement {
  const viewer = useRef<PdfViewerHandle>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const [selectedId, setSelectedId] = useState<number | null>(null);
  const [isShown, setShown] = useState(false);
  const helpId = useId();
  const selected = placements.find(({ id }) => id === selectedId);

  const add = (box: Box): void => {
    const added = newPlacement(placements, activeOwnerId, box);
    onChange([...placements, added]);
    setSelectedId(added.id);
    onActiveOwnerChange(ownerAfterAdding(owners, [...placements, added], activeOwnerId));
  };

  const addInView = (): void => {
    if (!viewer.current) return;
    const { layout, spot } = viewer.current.center();
    const centered = boxAt(layout, spot);
    const taken = placements.map(({ box }) => box);
    const box = avoidBoxes(centered, taken, frameOf(layout, centered.page).size);
    add(box);
    viewer.current.showBox(box);
  };

  const addAtClick = (layout: PageLayout, event: MouseEvent): void => {
    add(boxAt(layout, spotOnSurface(event.currentTarget, { x: event.clientX, y: event.clientY })));
  };

  const change = (id: number, box: Box): void =>
    onChange(placements.map((other) => (other.id === id ? { ...other, box } : other)));

  const remove = ({ id, ownerId }: Placement): void => {
    const rest = placements.filter((other) => other.id !== id);
    onChange(rest);
    setSelectedId(null);
    onActiveOwnerChange(ownerAfterAdding(owners, rest, ownerId));
    addButton.current?.focus({ preventScroll: true });
  };

  const overlay = (layout: PageLayout): ReactElement => (
    <>
      <div className="pdf-click-layer" onClick={(event) => addAtClick(layout, event)} />
      {placements.map((placement) => {
        const owner = owners.find(({ id }) => id === placement.ownerId);
        return (
          owner && (
            <EditableBox
              key={placement.id}
              layout={layout}
              box={placement.box}
              owner={owner}
              isSelected={placement === selected}
              helpId={helpId}
              onSelect={() => setSelectedId(placement.id)}
              onChange={(box) => change(placement.id, box)}
              onRemove={() => remove(placement)}
            />
          )
        );
      })}
    </>
  );

  return (
    <div className="pdf-editor">
      <div className="pdf-editor-bar">
        <span
          className="pdf-owner-color"
          style={{ background: owners.find(({ id }) => id === activeOwnerId)?.color }}
        />
        <select
          aria-label="Para quién es el siguiente recuadro"
          value={activeOwnerId}
          onChange={(event) => onActiveOwnerChange(Number(event.target.value))}
        >
          {owners.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <button
          ref={addButton}
          type="button"
          className="pdf-button"
          aria-label="Agregar recuadro"
          disabled={!isShown}
          onClick={addInView}
        >
          <Plus size={16} aria-hidden />
          <span>
            Agregar <span className="pdf-wide-only">recuadro</span>
          </span>
        </button>
      </div>
      <PdfViewer
        ref={viewer}
        file={file}
        label="Páginas del documento"
        pages={pages}
        overlay={overlay}
        onOutcome={(outcome) => outcome === 'shown' && setShown(true)}
      />
      <p id={helpId} className="pdf-keyboard-help">
        {KEYBOARD_HELP}
      </p>
      <span className="pdf-unseen" aria-live="polite">
        {selected && describe(selected.box)}
      </span>
    </div>
  );
}
