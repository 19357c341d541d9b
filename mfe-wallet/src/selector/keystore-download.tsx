import { useEffect, useState, type ReactElement, type SyntheticEvent } from 'react';
import { runKeystoreJob } from '../keys/run-keystore-job';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { SecretField } from '../ui/secret-field';
import type { Account } from '../wallet';
import { useTask } from './use-task';

const MIN_PASSWORD = 8;

function download(json: string, name: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only after the person accepts the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  account: Account;
  onBusy: (isBusy: boolean) => void;
}

export function KeystoreDownload({ account, onBusy }: Props): ReactElement {
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [isSaved, setSaved] = useState(false);
  const { percent, problem, run } = useTask();
  const isBusy = percent !== null;
  useEffect(() => onBusy(isBusy), [isBusy, onBusy]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setSaved(false);
    run(async (onPercent, signal) => {
      if (password.length < MIN_PASSWORD) {
        throw new Error(`La contraseña debe tener al menos ${MIN_PASSWORD} caracteres`);
      }
      if (password !== repeated) throw new Error('Las contraseñas no coinciden');
      const json = await runKeystoreJob({ kind: 'seal', account, password }, onPercent, signal);
      download(json, `wallet-${account.address}.json`);
      setSaved(true);
    });
  }

  return (
    <details>
      <summary>Guardar como archivo keystore</summary>
      <form className="stack" onSubmit={submit}>
        <SecretField
          kind="password"
          label="Contraseña del archivo"
          hint={`Al menos ${MIN_PASSWORD} caracteres. Sin ella no podrás abrirlo.`}
          value={password}
          onChange={setPassword}
        />
        <SecretField
          kind="password"
          label="Repite la contraseña"
          value={repeated}
          onChange={setRepeated}
        />
        {percent !== null && <Progress label="Cifrando el keystore" percent={percent} />}
        {problem && <Notice tone="error">{problem}</Notice>}
        {isSaved && <Notice tone="success">Keystore listo. Búscalo en tus descargas.</Notice>}
        <Button type="submit" icon="download" busy={isBusy}>
          Descargar keystore
        </Button>
      </form>
    </details>
  );
}
