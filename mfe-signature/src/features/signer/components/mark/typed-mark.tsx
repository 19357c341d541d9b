import '@fontsource/dancing-script/600.css';
import type { ReactElement } from 'react';
import { TextField } from '../parts/text-field';

interface TypedMarkProps {
  text: string;
  onChange: (text: string) => void;
}

export function TypedMark({ text, onChange }: TypedMarkProps): ReactElement {
  return (
    <div className="stack">
      <TextField
        label="Escribe tu nombre"
        autoComplete="name"
        maxLength={150}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="mark-preview handwriting" aria-hidden>
        {text}
      </div>
    </div>
  );
}
