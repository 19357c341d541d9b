import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon, type IconName } from './icon';

interface Props {
  icon: IconName;
  title: string;
  description: string;
  /** What Escape does. Without it the dialog stays. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** A native modal, open for as long as it is rendered. */
export function Dialog({ icon, title, description, onDismiss, children }: Props): ReactElement {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element?.isConnected) return;
    // Safari has <dialog> from 15.4 and Firefox from 98. Before that, the stylesheet places it.
    if (typeof element.showModal === 'function') element.showModal();
    else element.setAttribute('open', '');
    element.querySelector('h2')?.focus();
    // Closing it, unlike removing it, gives the focus back.
    return () => element.close?.();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-description`}
      onCancel={(event) => {
        // A file input fires its own `cancel` when its picker is closed.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss?.();
      }}
      onClose={({ currentTarget }) => {
        // Browsers let a second Escape close it regardless.
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
    >
      <div className="stack">
        <header>
          <span className="emblem">
            <Icon name={icon} />
          </span>
          <div className="grow">
            <h2 id={`${id}-title`} tabIndex={-1}>
              {title}
            </h2>
            <p id={`${id}-description`} className="muted">
              {description}
            </p>
          </div>
        </header>
        {children}
      </div>
    </dialog>
  );
}
