import type { ReactElement } from 'react';
import { Button } from '../ui/button';
import type { WalletChoice } from './use-wallet';

/** Absent without a project id, and while a wallet that did not come from the modal is in use. */
export function ModalButton({ choice }: { choice: WalletChoice }): ReactElement | null {
  const { wallet, openModal, isModalOpening } = choice;
  const isConnected = wallet?.kind === 'external' && wallet.isFromModal;
  if (!openModal || (wallet && !isConnected)) return null;
  const label = isConnected ? 'Ver cuenta' : 'Wallet Connect';
  return (
    <>
      <Button icon={isConnected ? 'wallet' : 'qr'} busy={isModalOpening} onClick={openModal}>
        {isModalOpening && !isConnected ? 'Cargando...' : label}
      </Button>
      {!isConnected && (
        <p className="label">
          Wallet Connect es un servicio externo, en inglés. No recibe tu documento.
        </p>
      )}
    </>
  );
}
