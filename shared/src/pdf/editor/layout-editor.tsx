import { Magnet, PanelLeft, Redo2, Undo2 } from 'lucide-react';
import {
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { SidePanel } from '../inspector/side-panel';
import { PdfViewer, type PdfViewerHandle } from '../viewer/pdf-viewer';
import { ToolButton } from '../viewer/tool-button';
import { useViewport } from '../viewer/use-viewport';
import { SHORTCUTS } from './box-keys';
import type { LayoutEditorProps } from './editor-props';
import { ItemLayer } from './item-layer';
import { Palette } from './palette';
import { Thumbnails } from './thumbnails';
import { useDragging } from './use-dragging';
import { useEditor } from './use-editor';
import './editor.css';
import './items.css';
import '../inspector/panel.css';

/** A narrower editor has no thumbnails until they are asked for. */
const ROOMY = 960;
const FIRST_CONTROL = '.pdf-inspector :is(input, select)';

/** Places marks and fields on a PDF, in points from the top left of each page. It fills its parent. */
export function LayoutEditor({ ref, ...props }: LayoutEditorProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const viewer = useRef<PdfViewerHandle>(null);
  const [isReady, setReady] = useState(false);
  const [snaps, setSnaps] = useState(true);
  const [wantsPages, setShowsPages] = useState<boolean>();
  const { width } = useViewport(root);
  const showsPages = wantsPages ?? width >= ROOMY;
  const [isPanelOpen, setPanelOpen] = useState(false);
  const editor = useEditor(props, root, viewer);
  const dragging = useDragging(editor, snaps);
  const helpId = useId();

  const openInspector = (selector = FIRST_CONTROL): void => {
    setPanelOpen(true);
    editor.focus(selector);
  };

  useImperativeHandle(ref, () => ({
    select(itemId) {
      const item = editor.items.find(({ id }) => id === itemId);
      if (!item) return;
      editor.reveal(item);
      openInspector(editor.faulty.has(itemId) ? '.pdf-inspector [aria-invalid]' : undefined);
    },
  }));

  const onKeyDown = (event: KeyboardEvent): void => {
    // A text field keeps the browser's own undo.
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (!(event.ctrlKey || event.metaKey) || isTyping || dragging.held) return;
    const key = event.key.toLowerCase();
    if (key === 'y' || (key === 'z' && event.shiftKey)) editor.redo();
    else if (key === 'z') editor.undo();
    else if (key === 'd' && editor.selected) editor.duplicate(editor.selected);
    else return;
    event.preventDefault();
  };

  const tools = (
    <div className="pdf-tools">
      <ToolButton
        label="Mostrar miniaturas"
        icon={PanelLeft}
        pressed={showsPages}
        onClick={() => setShowsPages(!showsPages)}
      />
      <ToolButton label="Deshacer" icon={Undo2} disabled={!editor.canUndo} onClick={editor.undo} />
      <ToolButton label="Rehacer" icon={Redo2} disabled={!editor.canRedo} onClick={editor.redo} />
      <ToolButton
        label="Alinear al arrastrar"
        icon={Magnet}
        pressed={snaps}
        onClick={() => setSnaps(!snaps)}
      />
    </div>
  );

  return (
    <div ref={root} className="pdf-editor" tabIndex={-1} onKeyDown={onKeyDown}>
      <Palette editor={editor} dragging={dragging} viewer={viewer} isReady={isReady} />
      <div className="pdf-editor-main">
        <PdfViewer
          ref={viewer}
          file={props.file}
          label="Páginas del documento"
          pages={props.pages}
          tools={tools}
          aside={(position, source) =>
            showsPages && <Thumbnails editor={editor} source={source} {...position} />
          }
          overlay={(layout, nearby) => (
            <ItemLayer
              {...{ editor, dragging, layout, nearby, helpId }}
              onOpen={() => openInspector()}
            />
          )}
          onOutcome={(outcome) => outcome === 'shown' && setReady(true)}
        />
        <SidePanel
          editor={editor}
          isOpen={isPanelOpen}
          onToggle={() => setPanelOpen(!isPanelOpen)}
        />
      </div>
      <p id={helpId} hidden>
        {SHORTCUTS.map(([keys, effect]) => `${keys}: ${effect}.`).join(' ')}
      </p>
      <span className="pdf-unseen" aria-live="polite">
        {editor.news}
      </span>
    </div>
  );
}
