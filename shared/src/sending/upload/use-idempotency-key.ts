import { useRef } from 'react';
import { randomKey } from './random-key';

/**
 * Answers the header for a request made of these parts, with the same key while they stay the same.
 * When only the answer was lost, sending again then creates nothing more.
 */
export function useIdempotencyKey(): (...parts: unknown[]) => Record<string, string> {
  const last = useRef<{ parts: unknown[]; key: string }>(null);

  return (...parts) => {
    if (!last.current?.parts.every((part, at) => part === parts[at])) {
      last.current = { parts, key: randomKey() };
    }
    return { 'Idempotency-Key': last.current.key };
  };
}
