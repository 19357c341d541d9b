import type { ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import { FilterChip } from '@rubrica/shared/lists';
import { useTemplateName } from '../../../lib/use-template-name';

interface TemplateChipProps {
  id: string;
  onRemove: () => void;
}

export function TemplateChip({ id, onRemove }: TemplateChipProps): ReactElement {
  const { data: name, error } = useTemplateName(id);
  const unnamed = isApiError(error, 'template_not_found')
    ? 'De un template que ya no existe'
    : 'De un template';
  return <FilterChip onRemove={onRemove}>{name ? `Template: ${name}` : unnamed}</FilterChip>;
}
