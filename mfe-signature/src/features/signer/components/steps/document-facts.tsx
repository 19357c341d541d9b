import { useState, type ReactElement } from 'react';
import { Button } from '../parts/button';

interface DocumentFactsProps {
  name: string;
  sha256: string;
  mark: string;
}

export function DocumentFacts({ name, sha256, mark }: DocumentFactsProps): ReactElement {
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
      <dt>Tu firma</dt>
      <dd>
        <img src={mark} alt="Tu firma" />
      </dd>
    </dl>
  );
}
