import type { ReactElement } from 'react';
import { DOCUMENT_TYPE_WORDS, type TemplateSummary } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { countOf } from '@rubrica/shared/sending';
import { Box, DataTable, formatDate, Text, TextLink, type Column } from '@rubrica/shared/ui';
import { editPath } from '../paths';
import { TemplateActions } from './template-actions';

const DOCUMENTS = '/advanced-signature/company';

function DocumentCount({ id, documentCount }: TemplateSummary): ReactElement {
  const count = documentCount === 0 ? 'Sin documentos' : countOf(documentCount, 'documento');
  return documentCount > 0 && hasRoute(DOCUMENTS) ? (
    <TextLink
      to={`${DOCUMENTS}?template=${id}`}
      display="inline-block"
      py="0.5"
      whiteSpace="nowrap"
    >
      {count}
    </TextLink>
  ) : (
    <Text color="fg.muted" whiteSpace="nowrap">
      {count}
    </Text>
  );
}

export function TemplatesTable({
  templates,
  into,
}: {
  templates: TemplateSummary[];
  into: string;
}): ReactElement {
  const columns: Column<TemplateSummary>[] = [
    {
      header: 'Template',
      cell: (template) => (
        <Box overflowWrap="anywhere">
          <TextLink to={editPath(template.id)} display="inline-block" py="0.5" color="fg">
            {template.name}
          </TextLink>
          <Text color="fg.muted">
            {DOCUMENT_TYPE_WORDS[template.type]} · {countOf(template.pageCount, 'página')} · Editado
            el {formatDate(template.updatedAt)}
          </Text>
          <Box hideFrom="md">
            <DocumentCount {...template} />
            <TemplateActions template={template} into={into} mt="2" />
          </Box>
        </Box>
      ),
    },
    {
      header: 'Roles',
      hideBelow: 'xl',
      cell: ({ roles }) => (
        <Text lineClamp={2} overflowWrap="anywhere">
          {roles.join(', ') || 'Sin roles'}
        </Text>
      ),
    },
    { header: 'Documentos', hideBelow: 'md', cell: (template) => <DocumentCount {...template} /> },
    {
      header: 'Acciones',
      hideBelow: 'md',
      width: '1%',
      cell: (template) => <TemplateActions template={template} into={into} />,
    },
  ];
  return <DataTable label="Templates" columns={columns} rows={templates} rowKey={({ id }) => id} />;
}
