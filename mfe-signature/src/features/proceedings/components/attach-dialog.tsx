import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import { DOCUMENT_STATUS_WORDS, type DocumentSummary } from '@rubrica/shared/contracts';
import { Badge, Button, Dialog, formatDate, showAlert, StatePanel } from '@rubrica/shared/ui';
import { Picker } from '../../../lib/picker';
import { useAttach } from '../../../lib/proceedings/proceeding-api';
import { signerName } from '../../../lib/signer-name';

interface AttachButtonProps {
  proceedingId: string;
  document: DocumentSummary;
}

function AttachButton({ proceedingId, document }: AttachButtonProps): ReactElement {
  const { mutate, isPending } = useAttach();
  const isHere = document.proceedingId === proceedingId;
  if (document.proceedingId && !isHere) return <Badge>En otro expediente</Badge>;

  const onError = (error: Error): void => showAlert('error', errorMessage(error));
  // It stays a button once it has worked, so that the keyboard's focus stays on it.
  return (
    <Button
      size="small"
      variant={isHere ? 'ghost' : 'outline'}
      icon={isHere && <Check />}
      noClick={isHere}
      loading={isPending}
      onClick={() => mutate({ proceedingId, documentId: document.id }, { onError })}
    >
      {isHere ? 'Agregado' : 'Agregar'}
    </Button>
  );
}

function describe({ status, createdAt, signers }: DocumentSummary): string {
  const people = signers.flatMap((signer) => signerName(signer) ?? []).join(', ');
  return [DOCUMENT_STATUS_WORDS[status], formatDate(createdAt), people].filter(Boolean).join(' · ');
}

interface AttachDialogProps {
  proceedingId: string;
  onClose: () => void;
}

export function AttachDialog({ proceedingId, onClose }: AttachDialogProps): ReactElement {
  return (
    <Dialog
      open
      size="2xl"
      title="Agregar documentos"
      description="Un documento puede estar en un solo expediente."
      footer={<Button onClick={onClose}>Listo</Button>}
      onClose={onClose}
    >
      <Picker
        path="advanced-signature/all"
        things="documentos"
        placeholder="Buscar por documento o firmante"
        empty={
          <StatePanel
            state="empty"
            headingAs="h3"
            title="Todavía no tienes documentos"
            description="Envía el primero desde este expediente, con «Nuevo documento»."
          />
        }
        describe={describe}
        action={(document) => <AttachButton proceedingId={proceedingId} document={document} />}
      />
    </Dialog>
  );
}
