import type { ReactElement } from 'react';
import { reveal } from './reveal';

/** PBKDF2 reports nothing until it ends, so zero shows as a moving bar. */
export function Progress({ label, percent }: { label: string; percent: number }): ReactElement {
  return (
    <div ref={reveal} className="field">
      <p className="muted">
        {label} {percent > 0 && `${percent} %`}
      </p>
      <progress aria-label={label} max={100} value={percent || undefined} />
    </div>
  );
}
