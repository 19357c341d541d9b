import { useEffect, useRef, useState } from 'react';
import type { PendingDocument } from '@rubrica/shared/contracts';
import type { Reading } from '../flow/draft';
import { useStored } from '../flow/use-stored';
import { afterReload, haltsBatch, isSignable, resultOf, type BatchItem } from './batch';
import type { ApiFor } from './document-apis';
import { prepareOne, signOne, type Signing } from './sign-one';

export interface Batch {
  items: BatchItem[];
  /** The items are the results of a run from before a reload. */
  isRestored: boolean;
  activity: 'idle' | 'working' | 'stopping';
  /** What ended the last run early, or null. */
  halt: unknown;
  /** Answers whether it got to the end. */
  prepare: (
    documents: PendingDocument[],
    readingOf: (id: string) => Reading | undefined,
  ) => Promise<boolean>;
  /** Signs those that are waiting or failed, one at a time. Never rejects. */
  sign: (signing: Signing) => Promise<void>;
  /** The document in hand is finished first. */
  stop: () => void;
  clear: () => void;
}

export function useBatch(
  apiFor: ApiFor,
  invite: string,
  onResult: (item: BatchItem) => void,
): Batch {
  const [kept, keep] = useStored<BatchItem[]>('sessionStorage', invite, 'results');
  const [items, setItems] = useState(kept ?? []);
  const [hasSigned, setSigned] = useState(false);
  const [activity, setActivity] = useState<Batch['activity']>('idle');
  const [halt, setHalt] = useState<unknown>(null);
  const run = useRef<{ isStopped: boolean }>(null);

  useEffect(
    () => () => {
      if (run.current) run.current.isStopped = true;
    },
    [],
  );

  useEffect(() => {
    if (hasSigned) keep(afterReload(items, activity !== 'idle'));
  }, [hasSigned, items, activity, keep]);

  async function workThrough(
    queue: BatchItem[],
    work: (item: BatchItem) => Promise<BatchItem>,
    show: (item: BatchItem) => void,
  ): Promise<boolean> {
    const current = { isStopped: false };
    run.current = current;
    setActivity('working');
    setHalt(null);
    for (const item of queue) {
      if (current.isStopped) break;
      const done = await work(item).catch((error: unknown) => {
        if (haltsBatch(error)) {
          current.isStopped = true;
          setHalt(error);
        }
        return { ...item, result: resultOf(error) };
      });
      show(done);
      onResult(done);
    }
    run.current = null;
    setActivity('idle');
    return !current.isStopped;
  }

  const prepare: Batch['prepare'] = async (documents, readingOf) => {
    if (run.current) return false;
    setItems([]);
    return workThrough(
      documents.map((document) => ({ document, terms: null, result: { state: 'waiting' } })),
      ({ document }) => prepareOne(apiFor, document, readingOf(document.id)),
      (done) => setItems((last) => [...last, done]),
    );
  };

  const sign: Batch['sign'] = async (signing) => {
    if (run.current) return;
    setSigned(true);
    setItems(
      items.map((item) => (isSignable(item) ? { ...item, result: { state: 'waiting' } } : item)),
    );
    await workThrough(
      items.filter(isSignable),
      async (item) =>
        item.terms
          ? { ...item, result: await signOne(apiFor, item.document.id, item.terms, signing) }
          : item,
      (done) =>
        setItems((last) => last.map((item) => (item.document === done.document ? done : item))),
    );
  };

  const stop = (): void => {
    if (!run.current) return;
    run.current.isStopped = true;
    setActivity('stopping');
  };

  const clear = (): void => {
    setItems([]);
    setHalt(null);
    setSigned(false);
    keep(null);
  };

  const isRestored = kept !== null && !hasSigned;
  return { items, isRestored, activity, halt, prepare, sign, stop, clear };
}
