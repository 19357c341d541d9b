import { useMemo, useState, type RefObject } from 'react';
import { clampBox, type Box } from '../../contracts';
import { replaceItem } from '../layout/edit-items';
import { fieldsOf, MAX_FIELDS, nextId, type LayoutItem } from '../layout/items';
import { layoutProblems } from '../layout/problems';
import type { PdfViewerHandle } from '../viewer/pdf-viewer';
import { avoidBoxes, boxAt, type Size } from './box-geometry';
import { describeBox, describeItem } from './describe';
import type { LayoutEditorProps } from './editor-props';
import { record, redo, startHistory, undo, type History } from './history';
import { useFocus, type Focus } from './use-focus';

/** The state and commands that the editor's parts share. */
export interface Editor extends Pick<LayoutEditorProps, 'items' | 'roles' | 'pages' | 'mode'> {
  selected: LayoutItem | undefined;
  /** The ids of the items that have a problem. */
  faulty: Set<number>;
  isFull: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The last thing said to a screen reader. */
  news: string;
  commit: (items: LayoutItem[], options?: { say?: string; run?: string }) => void;
  select: (id: number | null) => void;
  /** Selects an item, scrolls to it and gives it the focus. */
  reveal: (item: LayoutItem) => void;
  focus: Focus;
  /** Room for a new box in the middle of what is in view. */
  freeBox: (size: Size) => Box | undefined;
  add: (item: LayoutItem) => void;
  move: (item: LayoutItem, box: Box, run?: string) => void;
  duplicate: (item: LayoutItem) => void;
  remove: (item: LayoutItem) => void;
  undo: () => void;
  redo: () => void;
}

export const selectorOf = ({ id }: LayoutItem): string => `[data-item="${id}"]`;

export function useEditor(
  { items, roles, pages, mode, onChange }: LayoutEditorProps,
  root: RefObject<HTMLElement | null>,
  viewer: RefObject<PdfViewerHandle | null>,
): Editor {
  const [kept, setHistory] = useState(() => startHistory(items));
  // A change from outside, such as a removed role, makes the earlier states unsafe to return to.
  const history = kept.present === items ? kept : startHistory(items);
  const [selectedId, select] = useState<number | null>(null);
  const [news, setNews] = useState('');
  const focus = useFocus(root);
  const faulty = useMemo(
    () => new Set(layoutProblems(items, mode).map(({ itemId }) => itemId)),
    [items, mode],
  );
  const isFull = fieldsOf(items).length >= MAX_FIELDS;

  // The same words twice would not be read again.
  const say = (text: string): void => setNews((last) => (last === text ? `${text}.` : text));

  const go = (next: History<LayoutItem[]>, text?: string): void => {
    if (next === history) return;
    setHistory(next);
    onChange(next.present);
    if (text) say(text);
  };
  const commit: Editor['commit'] = (next, options) =>
    go(record(history, next, options?.run), options?.say);

  /** Shows the box that a step changed, which may be pages away. */
  const travel = (next: History<LayoutItem[]>, text: string): void => {
    const before = new Set(items);
    const [changed, ...others] = next.present.filter((item) => !before.has(item));
    const shown = others.length === 0 ? changed : undefined;
    go(next, text);
    if (shown) select(shown.id);
    focus(shown && selectorOf(shown), { politely: true });
  };

  const awayFromOthers = (box: Box): Box => {
    const page = pages[box.page - 1];
    const others = items.flatMap((item) => (item.box?.page === box.page ? item.box : []));
    return page ? avoidBoxes(clampBox(box, page), others, page) : box;
  };

  const add = (item: LayoutItem): void => {
    if (item.kind === 'field' && isFull) return say(`Ya hay ${MAX_FIELDS} campos, el máximo`);
    const where = item.box ? `. ${describeBox(item.box)}` : '';
    commit([...items, item], { say: `Se agregó ${describeItem(item, roles)}${where}` });
    select(item.id);
    focus(selectorOf(item));
  };

  return {
    items,
    roles,
    pages,
    mode,
    faulty,
    isFull,
    news,
    commit,
    select,
    focus,
    add,
    selected: items.find(({ id }) => id === selectedId),
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    reveal(item) {
      select(item.id);
      if (item.box) viewer.current?.showBox(item.box);
      focus(item.box ? selectorOf(item) : '.pdf-inspector input');
    },
    freeBox(size) {
      const view = viewer.current?.center();
      return view && awayFromOthers(boxAt(view.layout, view.spot, size));
    },
    move: (item, box, run) =>
      commit(replaceItem(items, { ...item, box }), { say: describeBox(box), run }),
    duplicate: (item) =>
      item.box && add({ ...item, id: nextId(items), box: awayFromOthers(item.box) }),
    remove(item) {
      commit(
        items.filter(({ id }) => id !== item.id),
        { say: `Se quitó ${describeItem(item, roles)}` },
      );
      select(null);
      focus();
    },
    undo: () => travel(undo(history), 'Se deshizo el último cambio'),
    redo: () => travel(redo(history), 'Se rehízo el cambio'),
  };
}
