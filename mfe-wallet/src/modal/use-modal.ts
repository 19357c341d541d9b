import { useEffect, useRef, useState } from 'react';
import { failureOf } from '../errors';
import type { ConnectionModal, ModalUser } from './connection-modal';
import { loadModal } from './load-modal';

export interface ModalHandle {
  isOpening: boolean;
  open: (projectId: string, accent: string) => Promise<void>;
  close: () => void;
  /** Also calls off an opening that is under way. */
  leave: () => void;
}

/** This widget's part in the page's modal, which ends when the widget does. */
export function useModal(handlers: ModalUser): ModalHandle {
  const latest = useRef(handlers);
  useEffect(() => {
    latest.current = handlers;
  });
  const [isOpening, setIsOpening] = useState(false);
  const [actions] = useState(() => {
    const user: ModalUser = {
      onWallet: (wallet) => latest.current.onWallet(wallet),
      onLost: (reason) => latest.current.onLost(reason),
      onFailure: (failure) => latest.current.onFailure(failure),
    };
    let modal: ConnectionModal | undefined;
    let attempts = 0;

    function leave(): void {
      attempts += 1;
      setIsOpening(false);
      modal?.leave(user);
    }

    async function open(projectId: string, accent: string): Promise<void> {
      const attempt = (attempts += 1);
      setIsOpening(true);
      try {
        modal = await loadModal(projectId);
        if (attempt === attempts) await modal.open(user, accent);
        if (attempt === attempts) setIsOpening(false);
      } catch (error) {
        if (attempt !== attempts) return;
        leave();
        user.onFailure(failureOf(error));
      }
    }

    return { open, leave, close: () => modal?.close() };
  });
  useEffect(() => actions.leave, [actions]);
  return { isOpening, ...actions };
}
