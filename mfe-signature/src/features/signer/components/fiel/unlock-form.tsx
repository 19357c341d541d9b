import { useEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { isApiError } from '@rubrica/shared/api';
import { useFileDrop, Notice } from '@rubrica/shared/plain';
import { SLOTS, type Slot } from '../../fiel/sort-files';
import type { FielKeeper, PickedFile } from '../../fiel/use-fiel';
import { useAction } from '../../flow/use-action';
import { Button } from '../parts/button';
import { Checkbox } from '../parts/checkbox';
import { TextField } from '../parts/text-field';
import { FileSlot } from './file-slot';

function slotUnder({ target }: DragEvent): Slot | null {
  const holder = target instanceof Element ? target.closest<HTMLElement>('[data-slot]') : null;
  return SLOTS.find((slot) => slot === holder?.dataset.slot) ?? null;
}

const MISSING: Record<Slot, string> = {
  certificate: 'Elige el certificado (.cer) de tu e.firma',
  key: 'Elige la llave privada (.key) de tu e.firma',
};

const SORTING: PickedFile = { fileName: 'Leyendo...', status: 'reading' };

interface UnlockFormProps {
  fiel: FielKeeper;
  /** What the certificate says, once there is one. */
  children: ReactElement | null;
  backButton: ReactElement;
}

export function UnlockForm({ fiel, children, backButton }: UnlockFormProps): ReactElement {
  // The password lives in its input alone, which has no name and goes away once the key is open.
  const password = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  const [passwordProblem, setPasswordProblem] = useState<string | null>(null);
  const [wasSubmitted, setSubmitted] = useState(false);
  const unlocking = useAction();
  const { warmUp } = fiel;
  const picks = fiel.isSorting ? { certificate: SORTING, key: SORTING } : fiel.picks;
  const isReading = SLOTS.some((slot) => picks[slot]?.status === 'reading');

  useEffect(warmUp, [warmUp]);

  // Back can revive a page with what was typed in it, for whoever holds the device next.
  useEffect(() => {
    const forget = (): void => {
      if (password.current) password.current.value = '';
    };
    window.addEventListener('pagehide', forget);
    return () => window.removeEventListener('pagehide', forget);
  }, []);

  const pick = (files: File[], putIn: Slot | null): void => {
    if (files.length === 0 || unlocking.isRunning) return;
    unlocking.clearProblem();
    setPasswordProblem(null);
    void fiel.pick(files, putIn);
  };
  const isDragging = useFileDrop((files, event) => pick(files, slotUnder(event)));

  const unlock = async (input: HTMLInputElement): Promise<void> => {
    try {
      await fiel.unlock(input.value);
      input.value = '';
    } catch (error) {
      input.focus();
      if (!isApiError(error, 'fiel_password')) throw error;
      setPasswordProblem(error.message);
    }
  };

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const input = password.current;
    flushSync(() => {
      setSubmitted(true);
      setPasswordProblem(input?.value ? null : 'Escribe la contraseña de tu llave privada');
    });
    const invalid = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (invalid) invalid.focus();
    else if (input) unlocking.run(() => unlock(input));
  };

  const problemIn = (slot: Slot): string | undefined =>
    picks[slot]?.problem ?? (wasSubmitted && !picks[slot] ? MISSING[slot] : undefined);

  return (
    <form className="stack" noValidate onSubmit={submit}>
      <div className={isDragging ? 'slots dragging' : 'slots'}>
        {SLOTS.map((slot) => (
          <FileSlot
            key={slot}
            slot={slot}
            pick={picks[slot]}
            problem={problemIn(slot)}
            disabled={unlocking.isRunning}
            onFiles={(files) => pick(files, slot)}
          />
        ))}
        <p className="muted small">
          Puedes elegir los dos a la vez<span className="with-mouse">, o arrastrarlos aquí</span>.
        </p>
      </div>
      {children}
      <div>
        <TextField
          ref={password}
          label="Contraseña de la llave privada"
          type={isShown ? 'text' : 'password'}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          // A spelling service would be sent the password while it is shown.
          spellCheck={false}
          problem={passwordProblem}
          onChange={() => setPasswordProblem(null)}
        />
        <Checkbox label="Mostrar contraseña" checked={isShown} onChange={setShown} />
      </div>
      <Notice tone="error">{unlocking.problem}</Notice>
      <div className="actions">
        <Button type="submit" busy={unlocking.isRunning} disabled={isReading}>
          Abrir e.firma
        </Button>
        {backButton}
      </div>
    </form>
  );
}
