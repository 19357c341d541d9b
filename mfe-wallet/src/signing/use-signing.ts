import { useEffect, useRef, useState } from 'react';
import type { Emit } from '../embed/emit';
import { failureOf, messageOf } from '../errors';
import type { WalletOptions, WalletSigned } from '../public/mount';
import type { Wallet } from '../wallet';
import { signHash, type SigningStep } from './sign-hash';

export type SigningState =
  | { step: 'idle'; problem?: string }
  | { step: 'confirming' | SigningStep | 'done' }
  | { step: 'signed' | 'saving'; signed: WalletSigned; problem?: string };

export interface SigningProps {
  wallet: Wallet;
  hash: string;
  save: WalletOptions['save'];
  emit: Emit;
}

interface Signing {
  state: SigningState;
  confirm: () => void;
  sign: () => Promise<void>;
  finish: (signed: WalletSigned) => Promise<void>;
  cancel: () => void;
}

/** One wallet signing one document. The caller remounts it when either changes. */
export function useSigning({ wallet, hash, save, emit }: SigningProps): Signing {
  const [state, setState] = useState<SigningState>({ step: 'idle' });
  const attempt = useRef<AbortController | null>(null);
  useEffect(() => () => attempt.current?.abort(), []);

  async function sign(): Promise<void> {
    attempt.current?.abort();
    attempt.current = new AbortController();
    const { signal } = attempt.current;
    const onStep = (step: SigningStep): void => {
      if (!signal.aborted) setState({ step });
    };
    onStep('signing');
    try {
      const signed = await signHash(wallet, hash, { signal, onStep });
      if (!signal.aborted) setState({ step: 'signed', signed });
    } catch (error) {
      if (signal.aborted) return;
      const failure = failureOf(error);
      setState({ step: 'idle', problem: failure.message });
      emit('rubrica-error', failure);
    }
  }

  async function finish(signed: WalletSigned): Promise<void> {
    setState({ step: 'saving', signed });
    try {
      await save?.(signed);
    } catch (error) {
      // The host has moved on to another document, and that signature is gone.
      if (attempt.current?.signal.aborted) return;
      const message = messageOf(error, 'No se pudo guardar la firma. Intenta de nuevo.');
      setState({ step: 'signed', signed, problem: message });
      emit('rubrica-error', { code: 'save_failed', message });
      return;
    }
    setState({ step: 'done' });
    emit('rubrica-signed', signed);
  }

  function cancel(): void {
    attempt.current?.abort();
    setState({ step: 'idle' });
    emit('rubrica-cancel', null);
  }

  return { state, confirm: () => setState({ step: 'confirming' }), sign, finish, cancel };
}
