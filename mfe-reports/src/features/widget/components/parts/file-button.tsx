import { Upload } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useFileDrop } from '@rubrica/shared/plain';
import { Button, type ButtonProps } from './button';

interface FileButtonProps extends Pick<ButtonProps, 'variant' | 'busy' | 'children'> {
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, children, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const isDropping = useFileDrop(([file]) => file && onFile(file));
  return (
    <>
      <Button icon={<Upload size={18} />} onClick={() => input.current?.click()} {...button}>
        {isDropping ? 'Suelta el archivo' : children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would be no change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
