import { useEffect } from 'react';
import type { WidgetMessage } from '@rubrica/shared/contracts';

export const isEmbedded = window.parent !== window;

/** A page of our own, such as the signer's, already shows the company and says what it wants. */
export const isInOwnPage = window.frameElement !== null;

// Any origin, since the server's policy decides who may be the parent, and nothing here is secret.
function tell(message: WidgetMessage): void {
  if (isEmbedded) window.parent.postMessage(message, '*');
}

/** So that the page around the widget can get a new link. */
export function tellExpired(): void {
  const report = new URLSearchParams(location.search).get('report') ?? '';
  tell({ type: 'rubrica:kyc', report, event: 'expired' });
}

/** Tells the page around the widget that it is ready, how tall it is, and when it is done. */
export function useParentMessages(report: string, isCompleted: boolean): void {
  useEffect(() => {
    if (!isEmbedded) return;
    tell({ type: 'rubrica:kyc', report, event: 'ready' });
    const observer = new ResizeObserver(() => {
      const height = Math.ceil(document.body.getBoundingClientRect().height);
      tell({ type: 'rubrica:kyc', report, event: 'resize', height });
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [report]);

  useEffect(() => {
    if (isCompleted) tell({ type: 'rubrica:kyc', report, event: 'completed' });
  }, [report, isCompleted]);
}
