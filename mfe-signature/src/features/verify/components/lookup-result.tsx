import type { ReactElement } from 'react';
import { errorMessage } from '@rubrica/shared/api';
import { Card, SkeletonRows, StatePanel, TextLink } from '@rubrica/shared/ui';
import type { LookupKind } from '../../../lib/public-links';
import { Finding, Result, ResultCard } from '../../../lib/result-card';
import { StampsResult } from '../../../lib/stamps/stamps-result';
import { useLookup } from '../api/use-lookup';
import { DocumentRecord } from './document-record';

const ABSENCES: Record<LookupKind, { headline: string; reason: string }> = {
  hash: {
    headline: 'No tenemos registro de ese hash',
    reason:
      'Solo aparecen los PDF con alguna firma y los archivos sellados aquí, no un original sin firmar. Guardar de nuevo o imprimir un archivo cambia su hash.',
  },
  signature: {
    headline: 'No tenemos registro de esa firma',
    reason: 'Revisa que el folio esté bien copiado, y que no sea el del documento.',
  },
  timestamp: {
    headline: 'No tenemos registro de ese sello',
    reason: 'Revisa que el identificador esté bien copiado.',
  },
};

interface LookupResultProps {
  kind: LookupKind;
  value: string;
  /** Of the file whose hash this is, when it was read here. */
  fileName?: string;
}

function NotFound({ kind, fileName }: LookupResultProps): ReactElement {
  const { headline, reason } = ABSENCES[kind];
  return (
    <Result>
      <ResultCard tone="neutral" headline={headline} subject={fileName}>
        <Finding tone="neutral" title="Por qué puede ser">
          {reason}
        </Finding>
        <Finding tone="neutral" title="Esto no quiere decir que sea falso">
          <p>
            Pudo hacerse en otra instalación o con otro producto. Si tienes el PDF,{' '}
            <TextLink to="?section=file">verifica el archivo</TextLink>.
          </p>
        </Finding>
      </ResultCard>
    </Result>
  );
}

export function LookupResult(props: LookupResultProps): ReactElement {
  const { kind, value, fileName } = props;
  const { data, error, isFetching, refetch } = useLookup(kind, value);

  if (error) {
    const action = { onClick: () => void refetch(), loading: isFetching };
    return (
      <Card flush>
        <StatePanel state="error" description={errorMessage(error)} action={action} />
      </Card>
    );
  }
  if (!data || isFetching) return <SkeletonRows />;

  const { document, stamps } = data;
  if (document) return <DocumentRecord document={document} stamps={stamps} fileName={fileName} />;
  if (stamps.length === 0) return <NotFound {...props} />;
  return (
    <StampsResult headline="Sello de tiempo registrado" subject={fileName} stamps={stamps}>
      <Finding tone="neutral" title="Es el registro de esta instalación">
        Vale para tu archivo solo si su SHA-256 es el de abajo. La prueba más fuerte es comprobar el
        archivo mismo contra el sello.
      </Finding>
    </StampsResult>
  );
}
