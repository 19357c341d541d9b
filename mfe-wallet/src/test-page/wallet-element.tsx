import { getRegistry } from '@rubrica/shared/api';
import { useTheme } from '@rubrica/shared/theme';
import { createElement, useEffect, type ReactElement } from 'react';
import type { WalletSigned } from '../public/mount';

interface Props {
  file: Blob;
  onSigned: (signed: WalletSigned) => void;
}

/** The server lets the modal work only in a page that was loaded at this address. */
function reloadIfLoadedElsewhere(): void {
  const [loaded] = performance.getEntriesByType('navigation');
  if (loaded && new URL(loaded.name).pathname !== location.pathname) location.reload();
}

/** React sets a custom element's properties, and listens for the event named after `on`. */
export function WalletElement({ file, onSigned }: Props): ReactElement {
  const theme = useTheme((state) => state.theme);
  const projectId = getRegistry().installation.walletConnectProjectId ?? undefined;
  useEffect(() => {
    if (projectId) reloadIfLoadedElsewhere();
  }, [projectId]);

  return createElement('rubrica-wallet', {
    file,
    theme,
    projectId,
    'onrubrica-signed': (event: CustomEvent<WalletSigned>) => onSigned(event.detail),
  });
}
