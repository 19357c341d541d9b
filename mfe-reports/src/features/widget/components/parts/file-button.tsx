import { Upload } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button, type ButtonProps } from './button';

interface FileButtonProps extends Pick<ButtonProps, 'variant' | 'busy' | 'children'> {
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={<Upload size={18} />} onClick={() => input.current?.click()} {...button} />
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
