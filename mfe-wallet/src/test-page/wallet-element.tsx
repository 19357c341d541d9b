import { useTheme } from '@rubrica/shared/theme';
import { createElement, type ReactElement } from 'react';
import type { WalletSigned } from '../public/mount';

interface Props {
  file: Blob;
  onSigned: (signed: WalletSigned) => void;
}

/** React sets a custom element's properties, and listens for the event named after `on`. */
export function WalletElement({ file, onSigned }: Props): ReactElement {
  const theme = useTheme((state) => state.theme);
  return createElement('rubrica-wallet', {
    file,
    theme,
    'onrubrica-signed': (event: CustomEvent<WalletSigned>) => onSigned(event.detail),
  });
}
