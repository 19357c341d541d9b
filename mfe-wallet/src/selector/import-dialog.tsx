import { useId, useState, type ReactElement, type SyntheticEvent } from 'react';
import { loadKeys } from '../keys/load-keys';
import { readKeystore } from '../keys/read-keystore';
import { runKeystoreJob } from '../keys/run-keystore-job';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { SecretField } from '../ui/secret-field';
import type { Account } from '../wallet';
import { useTask } from './use-task';

const SOURCES = [
  { source: 'key', name: 'Clave', label: 'Clave privada' },
  { source: 'phrase', name: 'Frase', label: 'Frase de recuperación' },
  { source: 'password', name: 'Keystore', label: 'Contraseña del archivo' },
] as const;

interface Props {
  onImport: (account: Account) => void;
  onCancel: () => void;
}

export function ImportDialog({ onImport, onCancel }: Props): ReactElement {
  const id = useId();
  const [{ source, label }, setSource] = useState<(typeof SOURCES)[number]>(SOURCES[0]);
  const [typed, setTyped] = useState({ key: '', phrase: '', password: '' });
  const [file, setFile] = useState<File>();
  const { percent, problem, run, stop } = useTask();
  const isKeystore = source === 'password';

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run(async (onPercent, signal) => {
      async function openKeystore(): Promise<string> {
        if (!file) throw new Error('Elige tu archivo keystore');
        const json = await readKeystore(file);
        return runKeystoreJob({ kind: 'open', json, password: typed.password }, onPercent, signal);
      }

      const keys = await loadKeys();
      const account =
        source === 'phrase'
          ? keys.accountFromPhrase(typed.phrase)
          : keys.accountFromKey(isKeystore ? await openKeystore() : typed.key);
      if (!signal.aborted) onImport(account);
    });
  }

  return (
    <Dialog
      icon="key"
      title="Importar Wallet"
      description="Usa tu propia wallet para firmar"
      onDismiss={onCancel}
    >
      <form className="stack" onSubmit={submit}>
        <div className="segments" role="radiogroup" aria-label="Importar desde">
          {SOURCES.map((option) => (
            <label key={option.source}>
              <input
                type="radio"
                name="source"
                checked={option.source === source}
                onChange={() => {
                  stop();
                  setSource(option);
                }}
              />
              <span>{option.name}</span>
            </label>
          ))}
        </div>
        <div className="field" hidden={!isKeystore}>
          <label htmlFor={id}>Archivo keystore</label>
          {/* No `accept`: geth's files have no extension. */}
          <input id={id} type="file" onChange={({ target }) => setFile(target.files?.[0])} />
        </div>
        <SecretField
          key={source}
          kind={source}
          label={label}
          hint="Solo se usa en este dispositivo. No la enviamos ni la guardamos."
          value={typed[source]}
          onChange={(value) => setTyped({ ...typed, [source]: value })}
        />
        {isKeystore && percent !== null && (
          <Progress label="Abriendo el keystore" percent={percent} />
        )}
        {problem && <Notice tone="error">{problem}</Notice>}
        <div className="row">
          <Button onClick={onCancel}>Cancelar</Button>
          <Button type="submit" variant="primary" busy={percent !== null}>
            Importar
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
