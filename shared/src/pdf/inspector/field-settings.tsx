import type { ReactElement } from 'react';
import type { FieldType } from '../../contracts';
import { Checkbox, Field, Input, Select } from '@rubrica/shared/ui';
import type { Editor } from '../editor/use-editor';
import { changeField, type FieldChange } from '../layout/edit-items';
import { FIELD_NAMES, fieldsOf, type FieldItem } from '../layout/items';
import { fieldProblems, namesakesOf, valueOf } from '../layout/problems';

export function FieldSettings({
  editor,
  field,
}: {
  editor: Editor;
  field: FieldItem;
}): ReactElement {
  const { items, mode } = editor;
  const fields = fieldsOf(items);
  const namesakes = namesakesOf(fields, field);
  const problems = fieldProblems(fields, field, mode);
  const isCompanys = field.roleId === null;
  const isPreset = !isCompanys && namesakes.some(({ roleId }) => roleId === null);
  const value = valueOf(namesakes);

  const change = (changed: FieldChange): void => editor.commit(changeField(items, field, changed));
  const type = (name: 'label' | 'key' | 'value', text: string): void =>
    editor.commit(changeField(items, field, { [name]: text }), { run: `${name} ${field.id}` });

  return (
    <>
      <Field label="Etiqueta" error={problems.label}>
        <Input
          value={field.label}
          autoComplete="off"
          onChange={(event) => type('label', event.target.value)}
        />
      </Field>
      {isCompanys && (
        <Field
          label={mode === 'template' ? 'Valor predeterminado' : 'Valor'}
          error={problems.value}
        >
          {field.type === 'checkbox' ? (
            <Select value={value} onChange={(event) => change({ value: event.target.value })}>
              <option value="">Sin elegir</option>
              <option value="true">Marcada</option>
              <option value="false">Sin marcar</option>
            </Select>
          ) : (
            <Input
              type={field.type === 'date' ? 'date' : 'text'}
              value={value}
              autoComplete="off"
              onChange={(event) => type('value', event.target.value)}
            />
          )}
        </Field>
      )}
      {isCompanys && mode === 'template' && (
        <Checkbox
          checked={namesakes.every(
            (own) => own.roleId !== null || own.optional || (!own.box && own !== field),
          )}
          onChange={(event) => change({ optional: event.target.checked })}
        >
          Puede quedar vacío
        </Checkbox>
      )}
      <Field label="Tipo">
        <Select
          value={field.type}
          onChange={(event) => change({ type: event.target.value as FieldType })}
        >
          {Object.entries(FIELD_NAMES).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="Clave"
        error={problems.key}
        hint={
          isPreset
            ? 'Si tu empresa da un valor a esta clave, no se le pide al firmante.'
            : 'Su nombre en la API y en los envíos masivos.'
        }
      >
        <Input
          value={field.key}
          fontFamily="mono"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => type('key', event.target.value)}
        />
      </Field>
    </>
  );
}
