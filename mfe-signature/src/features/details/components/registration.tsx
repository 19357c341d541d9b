import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import type { DocumentDetails } from '@rubrica/shared/contracts';
import { Button, ConfirmDialog, Flex, Notice, Stack, Text } from '@rubrica/shared/ui';
import { useCloseRegistration } from '../api/actions';
import { AddSignerDialog } from './add-signer-dialog';

/** For a document that still takes signers. It cannot complete until that is closed. */
export function Registration({ document }: { document: DocumentDetails }): ReactElement {
  const [dialog, setDialog] = useState<'add' | 'close' | null>(null);
  const closing = useCloseRegistration(document.id);
  const hasFreePlace = document.signers.some(({ status }) => status === 'unassigned');
  const addLabel = hasFreePlace ? 'Asignar firmante' : 'Agregar firmante';
  const dismiss = (): void => setDialog(null);

  return (
    <Stack gap="3" px={{ base: '4', md: '6' }} py="4" borderTopWidth="1px" bg="bg.subtle">
      <Text textStyle="sm">
        {hasFreePlace
          ? 'Hay lugares de firma sin firmante. El documento no se completa hasta asignarlos.'
          : 'El registro de firmantes sigue abierto. El documento no se completa hasta cerrarlo.'}
      </Text>
      <Flex wrap="wrap" gap="2">
        <Button size="small" icon={<Plus />} onClick={() => setDialog('add')}>
          {addLabel}
        </Button>
        {!hasFreePlace && document.signers.length > 0 && (
          <Button size="small" variant="outline" onClick={() => setDialog('close')}>
            Cerrar registro
          </Button>
        )}
      </Flex>
      {dialog === 'add' && (
        <AddSignerDialog
          document={document}
          title={addLabel}
          description={
            hasFreePlace
              ? 'Ocupará el primer lugar de firma libre.'
              : 'No quedan recuadros libres: su firma irá dentro del PDF, sin verse en las páginas.'
          }
          onClose={dismiss}
        />
      )}
      <ConfirmDialog
        open={dialog === 'close'}
        title="¿Cerrar el registro de firmantes?"
        description="Ya no podrás agregar a nadie. El documento se completará cuando firmen todos."
        confirmLabel="Sí, cerrar registro"
        loading={closing.isPending}
        onClose={dismiss}
        onConfirm={() => closing.mutate(undefined, { onSuccess: dismiss })}
      >
        {closing.error && <Notice kind="error">{errorMessage(closing.error)}</Notice>}
      </ConfirmDialog>
    </Stack>
  );
}
