import { useEffect, useState } from 'react';
import { CODE_RULES } from '@rubrica/shared/contracts';

/** People paste "123 456", or the whole sentence that the code came in. */
export function digitsOf(text: string): string {
  const [code] = /\b\d{6}\b/.exec(text) ?? [text.replace(/\D/g, '')];
  return code.slice(0, CODE_RULES.digits);
}

export function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [time]);
  return Math.max(Math.ceil((time - now) / 1000), 0);
}
