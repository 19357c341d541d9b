import { useEffect, useRef, useState, type RefObject } from 'react';

interface Attempts {
  form: RefObject<HTMLFieldSetElement | null>;
  /** From then on, every problem is shown. */
  wasRefused: boolean;
  /** For a try that the form's own checks stop. */
  refuse: () => void;
}

/** Takes the focus to the first problem after each refusal, the form's own or the server's. */
export function useAttempts(refusal: Error | null): Attempts {
  const form = useRef<HTMLFieldSetElement>(null);
  const [refused, setRefused] = useState(0);

  useEffect(() => {
    if (refused === 0) return;
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"], [data-problem]')?.focus();
  }, [refused]);

  const [counted, setCounted] = useState(refusal);
  if (refusal !== counted) {
    setCounted(refusal);
    if (refusal) setRefused(refused + 1);
  }

  return { form, wasRefused: refused > 0, refuse: () => setRefused(refused + 1) };
}
