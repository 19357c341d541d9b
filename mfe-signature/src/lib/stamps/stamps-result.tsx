import type { ReactElement, ReactNode } from 'react';
import type { Stamp } from '@rubrica/shared/contracts';
import { formatExactTime } from '../format-time';
import { Finding, Result, ResultCard } from '../result-card';
import { StampCards } from './stamp-cards';

interface StampsResultProps {
  headline: string;
  subject?: string;
  /** At least one, oldest first. */
  stamps: Stamp[];
  /** Further `Finding`s. */
  children?: ReactNode;
}

export function StampsResult(props: StampsResultProps): ReactElement {
  const { headline, subject, stamps, children } = props;
  const proof = stamps.find(({ trusted }) => trusted);

  return (
    <Result>
      <ResultCard tone={proof ? 'success' : 'warning'} headline={headline} subject={subject}>
        {proof ? (
          <Finding tone="success" title="Qué prueba">
            Que el archivo con este hash ya existía el {formatExactTime(proof.time)}. No dice quién
            lo hizo ni quién lo firmó.
          </Finding>
        ) : (
          <Finding tone="warning" title="No podemos asegurar su fecha">
            El sello no lleva a una autoridad de confianza de esta instalación. Compruébalo con el
            certificado raíz de quien lo emitió.
          </Finding>
        )}
        <Finding tone="neutral" title="No es una constancia NOM-151">
          Es un sello de tiempo RFC 3161. Las constancias solo las emite un prestador acreditado por
          la Secretaría de Economía.
        </Finding>
        {children}
      </ResultCard>
      <StampCards stamps={stamps} />
    </Result>
  );
}
