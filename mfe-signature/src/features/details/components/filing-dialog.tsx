import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { ProceedingSummary } from '@rubrica/shared/contracts';
import { Button, Dialog, Notice, showAlert, StatePanel } from '@rubrica/shared/ui';
import { countOf } from '../../../lib/count-of';
import { Picker } from '../../../lib/picker';
import { PROCEEDING_LIST, useAttach } from '../../../lib/proceedings/proceeding-api';
import { ProceedingDialog } from '../../../lib/proceedings/proceeding-dialog';

interface FilingDialogProps {
  documentId: string;
  onClose: () => void;
}

function describe({ numeroSolicitud, documentCount }: ProceedingSummary): string {
  const count = countOf(documentCount, 'documento');
  return numeroSolicitud ? `N.º ${numeroSolicitud} · ${count}` : count;
}

/** Puts a document in a proceeding that exists, or in a new one. */
export function FilingDialog({ documentId, onClose }: FilingDialogProps): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const { mutate, isPending, variables, error } = useAttach();

  const fileIn = ({ id, name }: ProceedingSummary): void => {
    if (isPending) return;
    const onSuccess = (): void => {
      showAlert('success', `El documento quedó en «${name}»`);
      onClose();
    };
    mutate({ proceedingId: id, documentId }, { onSuccess, onError: () => setCreating(false) });
  };

  if (isCreating) return <ProceedingDialog onSaved={fileIn} onClose={() => setCreating(false)} />;
  return (
    <Dialog
      open
      size="2xl"
      title="Agregar a un expediente"
      footer={
        <Button variant="outline" icon={<Plus />} onClick={() => setCreating(true)}>
          Nuevo expediente
        </Button>
      }
      onClose={onClose}
    >
      {error && (
        <Notice kind="error" mb="3">
          {errorMessage(error)}
        </Notice>
      )}
      <Picker
        path={PROCEEDING_LIST}
        things="expedientes"
        placeholder="Buscar por nombre o solicitud"
        empty={
          <StatePanel
            state="empty"
            headingAs="h3"
            title="Todavía no tienes expedientes"
            description="Crea uno, y este documento quedará en él."
          />
        }
        describe={describe}
        action={(proceeding) => (
          <Button
            size="small"
            variant="outline"
            loading={isPending && variables.proceedingId === proceeding.id}
            onClick={() => fileIn(proceeding)}
          >
            Elegir
          </Button>
        )}
      />
    </Dialog>
  );
}
