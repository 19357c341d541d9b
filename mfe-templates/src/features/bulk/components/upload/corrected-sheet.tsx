import type { Bulk } from '@rubrica/shared/contracts';
import { Button, Dialog, Notice, Stack, useNavigate } from '@rubrica/shared/ui';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { bulkPath } from '../../paths';
import { SheetDrop } from './sheet-drop';

export function CorrectedSheet({ bulk }: { bulk: Bulk }): ReactElement {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const isDraft = bulk.status === 'draft';

  return (
    <>
      <Button variant="outline" icon={<Upload />} onClick={() => setOpen(true)}>
        Subir hoja corregida
      </Button>
      <Dialog
        open={isOpen}
        title="Subir hoja corregida"
        description="Conserva las columnas y las reglas que elegiste. La revisarás antes de enviar."
        onClose={() => setOpen(false)}
      >
        <Stack gap="4">
          <Notice kind="warning">
            {isDraft
              ? 'Sustituye todas las filas de este borrador, así que incluye también las que ya están bien.'
              : 'Será un envío aparte. Incluye solo las filas con problemas o que fallaron: cualquier otra saldría dos veces.'}
          </Notice>
          <SheetDrop
            templateId={bulk.templateId}
            corrects={bulk}
            onDraft={(draft) => void navigate(bulkPath(draft), { replace: isDraft })}
          />
        </Stack>
      </Dialog>
    </>
  );
}
