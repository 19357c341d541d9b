import { useEffect, useState, type ReactElement } from 'react';
import { ConfirmDialog, useNavigate } from '@rubrica/shared/ui';

/** The part of single-spa's `before-routing-event` that is used here. */
interface RoutingDetail {
  newUrl: string;
  originalEvent?: Event;
  cancelNavigation: () => void;
}

/** Where a URL leads within the application, or null when it does not leave this view that way. */
function destinationOf(href: string, here: string): string | null {
  const { origin, pathname, search, hash } = new URL(href);
  return origin === window.location.origin && pathname !== here ? pathname + search + hash : null;
}

interface LeaveGuardProps {
  title?: string;
  /** What would be lost. */
  description?: string;
  confirmLabel?: string;
}

/**
 * While mounted, asks before a link, the Back button or closing the tab discards the work. The
 * shell has its own router, so this listens to the page rather than to the remote's.
 */
export function LeaveGuard({
  title = '¿Salir sin enviar?',
  description = 'Perderás los firmantes y los recuadros de este documento.',
  confirmLabel = 'Salir sin enviar',
}: LeaveGuardProps): ReactElement {
  const navigate = useNavigate();
  const [destination, setDestination] = useState<string | null>(null);

  useEffect(() => {
    const here = window.location.pathname;

    const onClick = (event: MouseEvent): void => {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
      const wanted = link?.href && !opensElsewhere ? destinationOf(link.href, here) : null;
      if (!wanted) return;
      event.preventDefault();
      setDestination(wanted);
    };

    const onRouting = (event: Event): void => {
      const { newUrl, originalEvent, cancelNavigation } = (event as CustomEvent<RoutingDetail>)
        .detail;
      // Only Back and Forward come from the browser itself. Logging out must not be held up.
      const wanted = originalEvent?.isTrusted ? destinationOf(newUrl, here) : null;
      if (!wanted) return;
      cancelNavigation();
      setDestination(wanted);
    };

    const onUnload = (event: BeforeUnloadEvent): void => event.preventDefault();

    document.addEventListener('click', onClick, true);
    window.addEventListener('single-spa:before-routing-event', onRouting);
    window.addEventListener('beforeunload', onUnload);
    return () => {
      document.removeEventListener('click', onClick, true);
      window.removeEventListener('single-spa:before-routing-event', onRouting);
      window.removeEventListener('beforeunload', onUnload);
    };
  }, []);

  return (
    <ConfirmDialog
      open={destination !== null}
      title={title}
      description={description}
      cancelLabel="Seguir editando"
      confirmLabel={confirmLabel}
      destructive
      onClose={() => setDestination(null)}
      onConfirm={() => destination && void navigate(destination)}
    />
  );
}
