import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './icon';

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'outline' | 'text';
  icon?: IconName;
  /** Disables it without taking the focus away. */
  busy?: boolean;
}

export function Button(props: Props): ReactElement {
  const { variant = 'outline', icon, busy, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={variant}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
