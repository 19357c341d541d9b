import { useRef, useState, type ReactElement } from 'react';
import { Button } from './button';

interface Props {
  label: string;
  value: string;
  /** What stands for the value on screen. Copying gives all of it. */
  shown?: string;
  copied: string;
  failed: string;
}

/** For plain HTTP and in-app browsers, which have no `navigator.clipboard`. */
function copyBySelection(text: string, parent: HTMLElement): boolean {
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  parent.append(area);
  area.select();
  const isCopied = document.execCommand('copy');
  area.remove();
  parent.querySelector('button')?.focus();
  return isCopied;
}

export function CopyBox({ label, value, shown = value, copied, failed }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [note, setNote] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setNote(copied);
    } catch {
      setNote(box.current && copyBySelection(value, box.current) ? copied : failed);
    }
  }

  return (
    <div ref={box} className="box" role="group" aria-label={label}>
      <div className="grow">
        <p className="label">{label}</p>
        <code translate="no">{shown}</code>
        <p role="status" className={note === failed ? 'problem' : 'copied'}>
          {note}
        </p>
      </div>
      <Button
        variant="text"
        icon={note === copied ? 'check' : 'copy'}
        aria-label={`Copiar ${label.toLowerCase()}`}
        onClick={() => void copy()}
      />
    </div>
  );
}
