import { useState, type ReactElement } from 'react';
import type { Signature } from '../../flow/signature';
import { Button } from '../parts/button';

interface DocumentFactsProps {
  name: string;
  sha256: string;
  signature: Signature;
}

export function DocumentFacts({ name, sha256, signature }: DocumentFactsProps): ReactElement {
  const [isWhole, setWhole] = useState(false);
  return (
    <dl className="facts">
      <dt>Documento</dt>
      <dd>{name}</dd>
      <dt>Hash</dt>
      <dd className="hash">
        <code>{isWhole ? sha256 : `${sha256.slice(0, 6)}...${sha256.slice(-4)}`}</code>
        <Button variant="text" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Ver menos' : 'Ver completo'}
        </Button>
      </dd>
      {signature.kind === 'fiel' ? (
        <>
          <dt>e.firma</dt>
          <dd>
            <p>{signature.fiel.holder.name}</p>
            <p className="muted">{signature.fiel.holder.rfc}</p>
          </dd>
        </>
      ) : (
        <>
          <dt>Tu firma</dt>
          <dd>
            <img src={signature.mark} alt="Tu firma" />
          </dd>
        </>
      )}
    </dl>
  );
}
