import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LIMITS, type DocumentSummary, type ProceedingDetails } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { Button, ButtonLink, Card, Flex, StatePanel, Text } from '@rubrica/shared/ui';
import { PATHS, TEMPLATE_PATHS } from '../../../lib/paths';
import { DetachDialog } from '../../../lib/proceedings/detach-dialog';
import { AttachDialog } from './attach-dialog';
import { DocumentRow } from './document-row';

function WaysToAdd({ id, onAttach }: { id: string; onAttach: () => void }): ReactElement {
  const into = `?proceeding=${id}`;
  return (
    <>
      <ButtonLink to={PATHS.create + into} size="small" icon={<Plus />}>
        Nuevo documento
      </ButtonLink>
      {hasRoute(TEMPLATE_PATHS.list) && (
        <ButtonLink to={TEMPLATE_PATHS.list + into} size="small" variant="outline">
          Usar un template
        </ButtonLink>
      )}
      <Button size="small" variant="outline" onClick={onAttach}>
        Agregar uno existente
      </Button>
    </>
  );
}

export function DocumentsCard({ proceeding }: { proceeding: ProceedingDetails }): ReactElement {
  const { id, documents } = proceeding;
  const [isAttaching, setAttaching] = useState(false);
  const [leaving, setLeaving] = useState<DocumentSummary | null>(null);

  return (
    <Card title="Documentos" gridArea="documents" flush>
      <Flex
        wrap="wrap"
        direction={{ base: 'column', sm: 'row' }}
        gap="2"
        px={{ base: '4', md: '6' }}
        py="3"
        borderBottomWidth="1px"
        bg="bg.subtle"
      >
        {documents.length < LIMITS.proceedingDocuments ? (
          <WaysToAdd id={id} onAttach={() => setAttaching(true)} />
        ) : (
          <Text textStyle="sm">
            Un expediente admite hasta {LIMITS.proceedingDocuments} documentos, y este ya los tiene.
          </Text>
        )}
      </Flex>
      {documents.length === 0 ? (
        <StatePanel
          state="empty"
          headingAs="h3"
          icon={<FolderOpen />}
          title="Este expediente está vacío"
          description="Envía un documento desde aquí, o agrega uno que ya hayas enviado."
        />
      ) : (
        <ul aria-label="Documentos">
          {documents.map((document) => (
            <DocumentRow
              key={document.id}
              document={document}
              onDetach={() => setLeaving(document)}
            />
          ))}
        </ul>
      )}
      {isAttaching && <AttachDialog proceedingId={id} onClose={() => setAttaching(false)} />}
      {leaving && (
        <DetachDialog proceeding={proceeding} document={leaving} onClose={() => setLeaving(null)} />
      )}
    </Card>
  );
}
