import { FolderPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isApiError } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { Button, Card, TextLink } from '@rubrica/shared/ui';
import { Facts } from '../../../lib/facts';
import { PATHS, proceedingPath, TEMPLATE_PATHS } from '../../../lib/paths';
import { DetachDialog } from '../../../lib/proceedings/detach-dialog';
import { useTemplateName } from '../../../lib/use-template-name';
import { FilingDialog } from './filing-dialog';

function Template({ id }: { id: string }): ReactElement {
  const { data: name = 'Template de origen', error } = useTemplateName(id);
  const path = TEMPLATE_PATHS.editor(id);
  const isGone = isApiError(error, 'template_not_found');
  return (
    <>
      {isGone ? 'Se eliminó' : hasRoute(path) ? <TextLink to={path}>{name}</TextLink> : name}
      <TextLink
        to={`${PATHS.list}?template=${id}`}
        display="block"
        w="fit-content"
        mt="1"
        py="0.5"
        fontWeight="normal"
      >
        Ver sus documentos
      </TextLink>
    </>
  );
}

/** Where a document is filed, and what it was made from. */
export function FilingCard({ document }: { document: DocumentDetails }): ReactElement {
  const { proceeding, templateId } = document;
  const [isFiling, setFiling] = useState(false);
  const [leaving, setLeaving] = useState<DocumentDetails['proceeding']>(null);

  return (
    <Card title="Trámite">
      <Facts
        facts={[
          [
            'Expediente',
            proceeding ? (
              <TextLink to={proceedingPath(proceeding.id)}>{proceeding.name}</TextLink>
            ) : (
              'Ninguno'
            ),
          ],
          ['Número de solicitud', document.numeroSolicitud],
          ['Referencia', document.externalId],
          ['Template', templateId && <Template id={templateId} />],
        ]}
      />
      <Button
        variant="outline"
        w="full"
        mt="5"
        icon={!proceeding && <FolderPlus />}
        onClick={() => (proceeding ? setLeaving(proceeding) : setFiling(true))}
      >
        {proceeding ? 'Quitar del expediente' : 'Agregar a un expediente'}
      </Button>
      {isFiling && <FilingDialog documentId={document.id} onClose={() => setFiling(false)} />}
      {leaving && (
        <DetachDialog proceeding={leaving} document={document} onClose={() => setLeaving(null)} />
      )}
    </Card>
  );
}
