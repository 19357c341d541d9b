import type { ReactElement } from 'react';
import { Button, Flex, Notice } from '@rubrica/shared/ui';

interface ConflictNoticeProps {
  /** The template was deleted, rather than edited. */
  isGone: boolean;
  onSaveAsNew: () => void;
  onOverwrite: () => void;
  onReload?: () => void;
}

export function ConflictNotice({
  isGone,
  onSaveAsNew,
  onOverwrite,
  onReload,
}: ConflictNoticeProps): ReactElement {
  const look = { variant: 'outline', size: 'small' } as const;
  return (
    <Notice
      kind="error"
      title={`Alguien ${isGone ? 'eliminó' : 'cambió'} este template mientras lo editabas`}
    >
      Tus cambios siguen aquí, sin guardar.
      <Flex wrap="wrap" gap="2" mt="2">
        <Button {...look} onClick={onSaveAsNew}>
          Guardar como template nuevo
        </Button>
        {!isGone && (
          <>
            <Button {...look} onClick={onOverwrite}>
              Reemplazar su versión
            </Button>
            <Button {...look} onClick={onReload}>
              Descartar mis cambios
            </Button>
          </>
        )}
      </Flex>
    </Notice>
  );
}
