import '@fontsource/dancing-script/600.css';
import { useEffect, useState, type ReactElement } from 'react';
import { renderText } from '../../mark/render-mark';
import { TextField } from '../parts/text-field';

interface TypedMarkProps {
  text: string;
  onChange: (text: string) => void;
}

export function TypedMark({ text, onChange }: TypedMarkProps): ReactElement {
  // The very image that would be signed, so a long name shrinks here as it does on the page.
  const [preview, setPreview] = useState<string | null>(null);
  useEffect(() => {
    let isCurrent = true;
    // A browser that cannot draw it is told so on pressing 'Firmar documento'.
    void renderText(text)
      .catch(() => null)
      .then((image) => isCurrent && setPreview(image));
    return () => {
      isCurrent = false;
    };
  }, [text]);

  return (
    <div className="stack">
      <TextField
        label="Escribe tu nombre"
        autoComplete="name"
        maxLength={150}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="mark-preview typed">
        {preview && <img src={preview} alt="Vista previa del nombre" />}
      </div>
    </div>
  );
}
