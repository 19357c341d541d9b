import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { reveal } from './reveal';

interface Props {
  tone: 'error' | 'warning' | 'info' | 'success';
  title?: string;
  /** For a notice that replaces the control that had the focus. */
  takesFocus?: boolean;
  children?: ReactNode;
}

const ROLES = { error: 'alert', warning: 'note', info: 'status', success: 'status' };

export function Notice({ tone, title, takesFocus, children }: Props): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) element.current?.focus();
  }, [takesFocus]);
  useEffect(() => {
    if (tone !== 'warning') reveal(element.current);
  }, [tone, children]);

  return (
    <div ref={element} className={`notice ${tone}`} role={ROLES[tone]} tabIndex={-1}>
      {title && <strong>{title}</strong>}
      {children && <p>{children}</p>}
    </div>
  );
}
