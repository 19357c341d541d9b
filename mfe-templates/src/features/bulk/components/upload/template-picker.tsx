import { errorMessage } from '@rubrica/shared/api';
import { LIMITS, type Template, type TemplateSummary } from '@rubrica/shared/contracts';
import { SearchBox, useLocalListQuery, usePage } from '@rubrica/shared/lists';
import { Field, Select, SkeletonRows, Stack, StatePanel, useNavigate } from '@rubrica/shared/ui';
import type { ReactElement } from 'react';
import { TEMPLATES } from '../../api/use-templates';

interface TemplatePickerProps {
  id: string;
  /** The template of that id, which may not be among those listed. */
  chosen: Template | undefined;
  error: string | undefined;
  onChange: (id: string) => void;
}

export function TemplatePicker({ id, chosen, error, onChange }: TemplatePickerProps): ReactElement {
  const navigate = useNavigate();
  const list = useLocalListQuery({});
  const result = usePage<TemplateSummary>(TEMPLATES, { ...list.query, take: LIMITS.pageSize });

  if (result.error && !result.data) {
    const action = { onClick: () => void result.refetch() };
    return (
      <StatePanel
        state="error"
        headingAs="h3"
        description={errorMessage(result.error)}
        action={action}
      />
    );
  }
  if (!result.data) return <SkeletonRows rows={1} />;

  const { items, total } = result.data;
  const needsSearch = list.isNarrowed || result.isPlaceholderData || total > items.length;
  if (total === 0 && !needsSearch) {
    return (
      <StatePanel
        state="empty"
        headingAs="h3"
        title="Primero necesitas un template"
        description="Es el PDF que recibirán todos, con el lugar de cada firma y de cada dato."
        action={{
          label: 'Crear template',
          icon: 'plus',
          onClick: () => void navigate('/templates/create'),
        }}
      />
    );
  }

  const choices = chosen && !items.some((it) => it.id === id) ? [chosen, ...items] : items;
  return (
    <Stack gap="3" maxW="xl">
      {needsSearch && (
        <SearchBox list={list} label="Buscar templates" placeholder="Busca para acortar la lista" />
      )}
      <Field label="Template" hint={chosen && `Firman: ${chosen.roles.join(', ')}`} error={error}>
        <Select value={id} onChange={({ target }) => onChange(target.value)}>
          <option value="">Elige un template</option>
          {choices.map((template) => (
            <option key={template.id} value={template.id}>
              {template.name}
            </option>
          ))}
        </Select>
      </Field>
    </Stack>
  );
}
