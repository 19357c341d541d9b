import { ChevronDown, ChevronUp, Copy, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { tint } from '../editor/palette';
import type { Editor } from '../editor/use-editor';
import { nameOf, ownerOf } from '../layout/items';
import { ToolButton } from '../viewer/tool-button';
import { Inspector } from './inspector';
import { ItemList } from './item-list';

interface SidePanelProps {
  editor: Editor;
  /** Matters only in a narrow editor, where the panel lies under the pages and folds away. */
  isOpen: boolean;
  onToggle: () => void;
}

/** The selected box's properties or, with none selected, the list of every box. */
export function SidePanel({ editor, isOpen, onToggle }: SidePanelProps): ReactElement {
  const { selected } = editor;

  const close = (): void => {
    editor.select(null);
    editor.focus('.pdf-panel-body');
  };

  return (
    <section
      className="pdf-panel"
      data-open={isOpen}
      aria-label={selected ? 'Propiedades' : 'Firmas y campos'}
    >
      <div
        className="pdf-panel-head"
        style={selected && tint(ownerOf(editor.roles, selected.roleId).color)}
      >
        {selected && <span className="pdf-dot" />}
        <strong>{selected ? nameOf(selected) : 'Firmas y campos'}</strong>
        {selected && (
          <>
            <ToolButton
              label="Duplicar recuadro"
              icon={Copy}
              disabled={!selected.box || (selected.kind === 'field' && editor.isFull)}
              onClick={() => editor.duplicate(selected)}
            />
            <ToolButton
              label="Quitar recuadro"
              icon={Trash2}
              onClick={() => editor.remove(selected)}
            />
            <ToolButton label="Ver todos los recuadros" icon={X} onClick={close} />
          </>
        )}
        <span className="pdf-narrow-only">
          <ToolButton
            label={isOpen ? 'Ocultar el panel' : 'Mostrar el panel'}
            icon={isOpen ? ChevronDown : ChevronUp}
            onClick={onToggle}
          />
        </span>
      </div>
      <div key={selected?.id} className="pdf-panel-body" tabIndex={0}>
        {selected ? <Inspector editor={editor} item={selected} /> : <ItemList editor={editor} />}
      </div>
    </section>
  );
}
