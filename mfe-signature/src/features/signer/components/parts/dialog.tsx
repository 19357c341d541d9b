import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';

interface DialogProps {
  title: string;
  /** While it is locked, Escape and the phone's back button leave it open. */
  isLocked?: boolean;
  onClose: () => void;
  actions: ReactNode;
  children: ReactNode;
}

/** A modal for as long as it is mounted. The browser traps the focus and gives it back. */
export function Dialog({ title, isLocked, onClose, actions, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    // Before iOS 15.4 there are no modal dialogs, and the style sheet stands in for one.
    if (!element.showModal) return element.setAttribute('open', '');
    element.showModal();
    return () => element.close();
  }, []);

  // Android closes a modal on Back by itself. Other browsers move through the history instead.
  const dismiss = useEffectEvent((): void => {
    if (!isLocked) onClose();
  });
  useEffect(() => {
    const listener = (): void => dismiss();
    window.addEventListener('popstate', listener);
    return () => window.removeEventListener('popstate', listener);
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // Browsers do not always let a page refuse to close, so a locked dialog opens again.
      onClose={({ currentTarget }) => {
        if (currentTarget.open || !currentTarget.isConnected) return;
        if (isLocked) currentTarget.showModal();
        else onClose();
      }}
    >
      <div className="dialog-body stack" tabIndex={0} role="group" aria-labelledby={titleId}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <div className="dialog-actions">{actions}</div>
    </dialog>
  );
}
