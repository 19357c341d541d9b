import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isTransient } from '@rubrica/shared/api';
import { Button, FileDrop, Notice, Stack, Text } from '@rubrica/shared/ui';
import { HashProgress, STAYS_HERE } from '../../../lib/hashing/hash-progress';
import { Finding } from '../../../lib/result-card';
import { StampsResult } from '../../../lib/stamps/stamps-result';
import { useStamp } from '../api/use-stamp';

export function StampSection(): ReactElement {
  const [file, setFile] = useState<File>();
  const { start, reset, fraction, answer, problem, error } = useStamp();
  const canRetry = file && isTransient(error);

  return (
    <Stack gap="6">
      <Text textStyle="sm">
        Un sello de tiempo prueba que tu archivo ya existía hoy, tal como está. No es una constancia
        NOM-151.
      </Text>
      <FileDrop
        label="Arrastra el archivo que quieres sellar, o elígelo"
        hint={STAYS_HERE}
        error={canRetry ? undefined : problem}
        disabled={fraction !== null}
        onFile={(chosen) => {
          setFile(chosen);
          start(chosen);
        }}
      />
      <HashProgress fraction={fraction} afterwards="Pidiendo el sello..." onCancel={reset} />
      {canRetry && (
        <Notice
          kind="error"
          title={`No obtuvimos el sello de ${file.name}`}
          overflowWrap="anywhere"
        >
          <p>{problem}</p>
          <Button
            variant="outline"
            size="small"
            mt="2"
            icon={<RotateCw />}
            onClick={() => start(file)}
          >
            Reintentar
          </Button>
        </Notice>
      )}
      {answer && (
        <StampsResult headline="Archivo sellado" subject={answer.fileName} stamps={[answer.stamp]}>
          <Finding tone="neutral" title="Conserva el archivo sin cambios, junto con su sello">
            No tenemos copia del archivo. Si lo editas o lo guardas de nuevo, el sello ya no le
            corresponderá.
          </Finding>
        </StampsResult>
      )}
    </Stack>
  );
}
