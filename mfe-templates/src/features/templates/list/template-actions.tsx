import { Copy, Pencil, Sheet, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { TemplateSummary } from '@rubrica/shared/contracts';
import { ButtonLink, ConfirmDialog, Flex, IconButton, type FlexProps } from '@rubrica/shared/ui';
import { useDelete, useDuplicate } from '../api/use-list-actions';
import { editPath, fillerPath } from '../paths';

interface TemplateActionsProps extends FlexProps {
  template: TemplateSummary;
  /** The query that names a proceeding or an identity report for the sending, or empty. */
  into: string;
}

function IconLink({
  label,
  ...link
}: {
  label: string;
  to: string;
  icon: ReactNode;
}): ReactElement {
  return (
    <ButtonLink variant="ghost" size="small" px="0" aria-label={label} title={label} {...link} />
  );
}

export function TemplateActions({
  template: { id, name },
  into,
  ...flex
}: TemplateActionsProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const duplicate = useDuplicate(id);
  const remove = useDelete(id);
  const proceeding = new URLSearchParams(into).get('proceeding');
  const bulkQuery = new URLSearchParams({ template: id, ...(proceeding && { proceeding }) });

  return (
    <Flex role="group" aria-label={`Acciones de ${name}`} align="center" gap="1" {...flex}>
      <ButtonLink to={fillerPath(id) + into} variant="outline" size="small" mr="1">
        Usar
      </ButtonLink>
      <IconLink label="Envío masivo" to={`/templates/bulk/new?${bulkQuery}`} icon={<Sheet />} />
      <IconLink label="Editar" to={editPath(id)} icon={<Pencil />} />
      <IconButton
        label="Duplicar"
        icon={<Copy />}
        size="small"
        loading={duplicate.isPending}
        onClick={() => duplicate.mutate()}
      />
      <IconButton label="Eliminar" icon={<Trash2 />} size="small" onClick={() => setAsking(true)} />
      <ConfirmDialog
        open={isAsking}
        title={`¿Eliminar «${name}»?`}
        description="Los documentos que ya enviaste con él no cambian. Las integraciones que usen su ID dejarán de poder enviarlo. No se puede deshacer."
        confirmLabel="Eliminar template"
        destructive
        loading={remove.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => remove.mutate(undefined, { onSettled: () => setAsking(false) })}
      />
    </Flex>
  );
}
