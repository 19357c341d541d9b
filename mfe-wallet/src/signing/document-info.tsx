import { useState, type ReactElement } from 'react';
import { shortHash } from '../format';
import { Button } from '../ui/button';

export function DocumentInfo({ hash }: { hash: string }): ReactElement {
  const [isFull, setFull] = useState(false);
  return (
    <div className="box" role="group" aria-label="Información del documento">
      <div className="grow">
        <p className="label">Hash del documento</p>
        <code>{isFull ? hash : shortHash(hash)}</code>
      </div>
      <Button variant="text" aria-expanded={isFull} onClick={() => setFull(!isFull)}>
        {isFull ? 'Ver menos' : 'Ver completo'}
      </Button>
    </div>
  );
}
