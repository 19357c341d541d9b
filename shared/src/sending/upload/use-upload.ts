import { useRef, useState } from 'react';
import { errorMessage, useMutation } from '@rubrica/shared/api';

export interface Uploader<Input, Answer> {
  /** Does nothing while an upload is under way, so a double click sends once. */
  start: (input: Input) => void;
  /** From 0 to 1 while it is under way, and otherwise null. */
  fraction: number | null;
  answer: Answer | undefined;
  problem: string | undefined;
  error: Error | null;
}

/** `onDone` is not called once the view is gone. */
export function useUpload<Input, Answer>(
  upload: (input: Input, onProgress: (fraction: number) => void) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): Uploader<Input, Answer> {
  const isBusy = useRef(false);
  const [fraction, setFraction] = useState(0);
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: (input: Input) => upload(input, setFraction),
    onSettled: () => (isBusy.current = false),
    // The input holds a whole file.
    gcTime: 0,
  });

  const start = (input: Input): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    setFraction(0);
    mutate(input, { onSuccess: (answer) => onDone?.(answer) });
  };

  return {
    start,
    fraction: isPending ? fraction : null,
    answer: data,
    problem: error ? errorMessage(error) : undefined,
    error,
  };
}
