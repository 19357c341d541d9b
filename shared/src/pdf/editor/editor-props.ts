import type { Ref } from 'react';
import type { PageSize } from '../../contracts';
import type { LayoutItem, LayoutMode, LayoutRole } from '../layout/items';

export interface LayoutEditorHandle {
  /** Scrolls to a box and opens it in the inspector. */
  select: (itemId: number) => void;
}

export interface LayoutEditorProps {
  file: Blob;
  /** In points, as `advanced-signature/inspect` gives them. */
  pages: PageSize[];
  mode: LayoutMode;
  roles: LayoutRole[];
  /** Give back the very array that `onChange` gave. Any other starts a new undo history. */
  items: LayoutItem[];
  onChange: (items: LayoutItem[]) => void;
  ref?: Ref<LayoutEditorHandle>;
}
