import { useEffect, useState } from 'react';
import type { SignerApi } from '../api/signer-api';

/** How many other documents await this person. `unknown` when the server would not say. */
export type Others = number | 'loading' | 'unknown';

/** Counts again when the document on screen stops awaiting them, or starts to. */
export function useOtherDocuments(api: SignerApi, isPending: boolean): Others {
  const [counted, setCounted] = useState<{ isPending: boolean; others: Others } | null>(null);

  useEffect(() => {
    let isCurrent = true;
    void api
      .pending(1, 1)
      .then(
        ({ total }): Others => Math.max(total - Number(isPending), 0),
        (): Others => 'unknown',
      )
      .then((others) => isCurrent && setCounted({ isPending, others }));
    return () => {
      isCurrent = false;
    };
  }, [api, isPending]);

  return counted?.isPending === isPending ? counted.others : 'loading';
}
