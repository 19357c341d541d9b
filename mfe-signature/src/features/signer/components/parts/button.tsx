import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'outline' | 'text' | 'danger';
  /** Shows a spinner, and takes no clicks. */
  busy?: boolean;
}

export function Button({
  variant = 'primary',
  busy = false,
  disabled = false,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${variant}`} disabled={disabled || busy} {...rest}>
      {busy && <span className="spinner" />}
      {children}
    </button>
  );
}
