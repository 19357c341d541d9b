import type { ReactElement } from 'react';
import { shortAddress } from '../format';
import { Button } from '../ui/button';
import type { Wallet } from '../wallet';

const LABELS = { created: 'Wallet creada', imported: 'Wallet importada' };

interface Props {
  wallet: Wallet;
  onLeave: () => void;
}

export function ActiveWallet({ wallet, onLeave }: Props): ReactElement {
  const isExternal = wallet.kind === 'external';
  return (
    <div className="box" role="group" aria-label="Wallet elegida">
      <div className="grow">
        <p className="label">{isExternal ? `Conexión con ${wallet.name}` : LABELS[wallet.kind]}</p>
        <code title={wallet.address}>{shortAddress(wallet.address)}</code>
      </div>
      <Button variant="text" onClick={onLeave}>
        {isExternal ? 'Desconectar' : 'Quitar'}
      </Button>
    </div>
  );
}
