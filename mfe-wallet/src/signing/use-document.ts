import { useEffect, useState } from 'react';
import type { Emit } from '../embed/emit';
import { failureOf } from '../errors';
import type { WalletOptions } from '../public/mount';
import { documentHash } from './document-hash';

interface Reading {
  source: Pick<WalletOptions, 'hash' | 'file'>;
  hash?: string | null;
  problem?: string;
}

/** Null while reading, so that the previous document cannot be signed meanwhile. */
export function useDocument({ hash, file }: WalletOptions, emit: Emit): Reading | null {
  const [reading, setReading] = useState<Reading | null>(null);

  useEffect(() => {
    let isCurrent = true;
    const source = { hash, file };
    documentHash(source).then(
      (found) => isCurrent && setReading({ source, hash: found }),
      (error: unknown) => {
        if (!isCurrent) return;
        const failure = failureOf(error);
        setReading({ source, problem: failure.message });
        emit('rubrica-error', failure);
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [hash, file, emit]);

  return reading?.source.hash === hash && reading?.source.file === file ? reading : null;
}
