import { useState, type ReactElement } from 'react';
import { repeatBox, type Box } from '../../contracts';
import { chakra, Field, Grid, Input } from '@rubrica/shared/ui';
import { moveBox, resizeBox } from '../editor/box-geometry';
import { smallestOf } from '../editor/tools';
import type { Editor } from '../editor/use-editor';
import type { LayoutItem } from '../layout/items';

const SIDES = [
  ['x', 'Izquierda'],
  ['y', 'Arriba'],
  ['page', 'Página'],
  ['w', 'Ancho'],
  ['h', 'Alto'],
] as const;

/** What is typed counts on Enter or on leaving, as half a number would throw the box around. */
function NumberInput({
  value,
  onChange,
}: {
  value: number;
  onChange: (value: number) => void;
}): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const settle = (): void => {
    const number = Number.parseFloat(typed?.replace(',', '.') ?? '');
    if (Number.isFinite(number)) onChange(number);
    setTyped(null);
  };
  return (
    <Input
      inputMode="decimal"
      px="2"
      value={typed ?? Math.round(value * 10) / 10}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={settle}
      onKeyDown={(event) => event.key === 'Enter' && settle()}
    />
  );
}

/** Places a box exactly, and without dragging. */
export function BoxNumbers({
  editor,
  item,
  box,
}: {
  editor: Editor;
  item: LayoutItem;
  box: Box;
}): ReactElement {
  const set = (side: keyof Box, value: number): void => {
    const page =
      side === 'page' ? Math.min(Math.max(Math.round(value), 1), editor.pages.length) : box.page;
    const [from, to] = [editor.pages[box.page - 1], editor.pages[page - 1]];
    if (!from || !to) return;
    if (side === 'page') {
      const turned = repeatBox(box, from, to, page);
      editor.move(item, turned);
      return editor.reveal({ ...item, box: turned });
    }
    const shift = value - box[side];
    const by = side === 'x' || side === 'w' ? { x: shift, y: 0 } : { x: 0, y: shift };
    const isMove = side === 'x' || side === 'y';
    editor.move(item, isMove ? moveBox(box, by, to) : resizeBox(box, by, to, smallestOf(item)));
  };

  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="2" color="fg.muted">
        Posición y tamaño, en puntos
      </chakra.legend>
      <Grid templateColumns="repeat(3, 1fr)" gap="2">
        {SIDES.map(([side, label]) => (
          <Field key={side} label={label}>
            <NumberInput value={box[side]} onChange={(value) => set(side, value)} />
          </Field>
        ))}
      </Grid>
    </chakra.fieldset>
  );
}
