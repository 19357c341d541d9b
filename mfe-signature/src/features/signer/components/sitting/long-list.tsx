import { useState, type ReactElement } from 'react';
import { Button } from '../parts/button';

const STEP = 100;

interface LongListProps<Item> {
  label: string;
  items: Item[];
  /** An `<li>` with its key. */
  row: (item: Item) => ReactElement;
}

/** A cheap phone cannot draw thousands of rows at once. */
export function LongList<Item>({ label, items, row }: LongListProps<Item>): ReactElement {
  const [shown, setShown] = useState(STEP);
  return (
    <div className="long-list">
      <ul aria-label={label}>{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <Button variant="outline" onClick={() => setShown(shown + STEP)}>
          Mostrar más (faltan {(items.length - shown).toLocaleString('es-MX')})
        </Button>
      )}
    </div>
  );
}
