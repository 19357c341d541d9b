import type { KeyboardEvent, ReactElement } from 'react';
import { Button, Field, Flex, Select, Stack, Text } from '@rubrica/shared/ui';
import { toolOf, TOOLS } from '../editor/tools';
import { selectorOf, type Editor } from '../editor/use-editor';
import { keyFrom, placesOf, replaceItem } from '../layout/edit-items';
import { COMPANY, type LayoutItem } from '../layout/items';
import { BoxNumbers } from './box-numbers';
import { FieldSettings } from './field-settings';
import { RepeatMark } from './repeat-mark';

interface InspectorProps {
  editor: Editor;
  item: LayoutItem;
}

function OwnerSelect({ editor, item }: InspectorProps): ReactElement {
  const give = (chosen: string): void => {
    const given: LayoutItem =
      item.kind === 'mark'
        ? { ...item, roleId: Number(chosen) }
        : { ...item, roleId: chosen === '' ? null : Number(chosen), value: '', optional: false };
    editor.commit(replaceItem(editor.items, given));
  };

  return (
    <Field label={item.kind === 'mark' ? 'Quién firma' : 'Quién lo llena'}>
      <Select
        value={item.roleId ?? ''}
        disabled={!item.box}
        onChange={(event) => give(event.target.value)}
      >
        {editor.roles.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
        {item.kind === 'field' && <option value="">{COMPANY.label}</option>}
      </Select>
    </Field>
  );
}

function OtherPlaces({ editor, item }: InspectorProps): ReactElement | null {
  const { items } = editor;
  const places = placesOf(items, item);
  const at = places.indexOf(item);
  const next = places[(at + 1) % places.length];
  if (places.length < 2 || !next) return null;

  const part = (): void => {
    if (item.kind === 'field') {
      const parted = { ...item, key: keyFrom(item.label, items), keyFollowsLabel: true };
      editor.commit(replaceItem(items, parted), { say: 'Ahora es un campo aparte' });
    } else {
      const rest = items.filter(
        (other) => other === item || other.kind !== 'mark' || other.roleId !== item.roleId,
      );
      editor.commit(rest, { say: 'Se quitaron las demás firmas' });
    }
    editor.focus(selectorOf(item));
  };

  return (
    <Stack gap="2" p="3" rounded="lg" bg="bg.subtle">
      <Text>
        Lugar {at + 1} de {places.length}{' '}
        {item.kind === 'mark' ? 'de esta firma' : 'con el mismo valor'}
      </Text>
      <Flex wrap="wrap" gap="2">
        <Button size="small" variant="outline" onClick={() => editor.reveal(next)}>
          Siguiente
        </Button>
        <Button size="small" variant="outline" onClick={part}>
          {item.kind === 'mark' ? 'Dejar solo este' : 'Separar'}
        </Button>
      </Flex>
    </Stack>
  );
}

export function Inspector({ editor, item }: InspectorProps): ReactElement {
  const place = (): void => {
    const box = editor.freeBox(TOOLS[toolOf(item)].size);
    if (!box) return;
    editor.move(item, box);
    editor.focus(selectorOf(item));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') editor.focus(selectorOf(item));
    // The editor may sit inside a form, which Enter would submit.
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  };

  return (
    <Stack className="pdf-inspector" gap="4" onKeyDown={onKeyDown}>
      <OtherPlaces editor={editor} item={item} />
      {item.kind === 'field' && <FieldSettings editor={editor} field={item} />}
      <OwnerSelect editor={editor} item={item} />
      {item.kind === 'mark' && editor.pages.length > 1 && (
        <RepeatMark editor={editor} mark={item} />
      )}
      {item.box ? (
        <BoxNumbers editor={editor} item={item} box={item.box} />
      ) : (
        <Stack gap="2">
          <Text color="fg.muted">
            No tiene lugar en el PDF: solo llena los campos de los firmantes que tengan su clave.
          </Text>
          <Button size="small" variant="outline" onClick={place}>
            Colocar en la página
          </Button>
        </Stack>
      )}
    </Stack>
  );
}
