import { useCallback, useEffect, useRef, useState } from 'react';
import type { FielHolder } from '@rubrica/shared/contracts';
import { problemOf, SignerProblem } from '../api/problems';
import type { TakenCertificate, Vault } from './protocol';
import { SLOTS, sortFiles, type Slot } from './sort-files';
import { startVault, type RunningVault } from './start-vault';

/** A FIEL whose key is open. It signs any number of documents, until it is closed. */
export interface OpenFiel {
  holder: FielHolder;
  /** DER, and nothing else that the picked file held. */
  certificate: Blob;
  sign: Vault['sign'];
}

export interface PickedFile {
  fileName: string;
  status: 'reading' | 'taken' | 'refused';
  problem?: string;
}

interface FielState {
  picks: Partial<Record<Slot, PickedFile>>;
  certificate: TakenCertificate | null;
  opened: OpenFiel | null;
}

export interface FielKeeper extends FielState {
  /** Files were picked and have no slot yet, which lasts as long as the worker's download. */
  isSorting: boolean;
  /** Starts the worker's download, which picking a file would otherwise wait for. */
  warmUp: () => void;
  /** Never rejects: each slot shows its own problem. */
  pick: (files: File[], putIn: Slot | null) => Promise<void>;
  unlock: (password: string) => Promise<void>;
  /** Ends the worker and its key, and leaves the screen as it is. */
  close: () => void;
  /** Also empties the slots, for another FIEL. */
  reset: () => void;
}

const NOTHING: FielState = { picks: {}, certificate: null, opened: null };

const SEVERAL: Record<Slot, string> = {
  certificate: 'Elegiste varios certificados. Elige solo el de tu e.firma',
  key: 'Elegiste varias llaves. Elige solo la de tu e.firma',
};

/** Keeps one FIEL in a worker for as long as the component is mounted. Nothing is stored. */
export function useFiel(): FielKeeper {
  const [state, setState] = useState(NOTHING);
  const [sortings, setSortings] = useState(0);
  const running = useRef<RunningVault>(null);

  const close = useCallback((): void => {
    running.current?.close();
    running.current = null;
  }, []);

  const reset = useCallback((): void => {
    close();
    setState(NOTHING);
  }, [close]);

  /** A worker that failed to load is replaced, so that picking again is the retry. */
  const currentVault = useCallback((): RunningVault => {
    if (running.current?.isClosed()) reset();
    return (running.current ??= startVault());
  }, [reset]);

  // A page that Back can revive would keep its worker alive.
  useEffect(() => {
    window.addEventListener('pagehide', reset);
    return () => {
      window.removeEventListener('pagehide', reset);
      reset();
    };
  }, [reset]);

  async function take(vault: RunningVault, slot: Slot, [file, another]: File[]): Promise<void> {
    if (!file) return;
    const show = (pick: PickedFile, certificate: TakenCertificate | null = null): void => {
      if (vault !== running.current) return;
      setState((last) => ({
        picks: { ...last.picks, [slot]: pick },
        certificate: slot === 'certificate' ? certificate : last.certificate,
        opened: null,
      }));
    };
    const fileName = another ? 'Varios archivos' : file.name;

    show({ fileName, status: 'reading' });
    try {
      if (another) throw new SignerProblem(SEVERAL[slot]);
      if (slot === 'key') await vault.takeKey(file);
      const certificate = slot === 'certificate' ? await vault.takeCertificate(file) : null;
      show({ fileName, status: 'taken' }, certificate);
    } catch (error) {
      show({ fileName, status: 'refused', problem: problemOf(error) });
    }
  }

  async function pick(files: File[], putIn: Slot | null): Promise<void> {
    const vault = currentVault();
    setSortings((count) => count + 1);
    const sorted = await sortFiles(files, putIn, vault.identify);
    setSortings((count) => count - 1);
    await Promise.all(SLOTS.map((slot) => take(vault, slot, sorted[slot])));
  }

  async function unlock(password: string): Promise<void> {
    const vault = currentVault();
    await vault.unlock(password);
    setState((last) => {
      if (!last.certificate) return last;
      const { holder, der } = last.certificate;
      return { ...last, opened: { holder, certificate: new Blob([der]), sign: vault.sign } };
    });
  }

  const warmUp = useCallback((): void => void currentVault(), [currentVault]);

  return { ...state, isSorting: sortings > 0, warmUp, pick, unlock, close, reset };
}
