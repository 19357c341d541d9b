import type { ComponentProps, ReactElement, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'outline' | 'text';
  icon?: ReactNode;
  /** Shows a spinner and ignores clicks, but keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { variant = 'primary', icon, busy = false, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={`button ${variant}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : icon}
      {children}
    </button>
  );
}
