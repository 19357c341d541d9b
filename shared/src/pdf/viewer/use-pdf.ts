import { useEffect, useState } from 'react';
import type { OpenedPdf } from '../engine/open-pdf';
import { loadEngine, type Engine } from './load-engine';

export interface ReadyPdf {
  status: 'ready';
  engine: Engine;
  pdf: OpenedPdf;
}

export type PdfState = { status: 'loading' } | { status: 'failed' } | ReadyPdf;

/** Opens `file`, and again whenever `attempt` changes. */
export function usePdf(file: Blob | null, attempt: number): PdfState {
  const [result, setResult] = useState<{ file: Blob; attempt: number; state: PdfState }>();

  useEffect(() => {
    if (!file) return;
    const controller = new AbortController();
    const settle = (state: PdfState): void => {
      if (!controller.signal.aborted) setResult({ file, attempt, state });
    };
    loadEngine()
      .then(async (engine) => {
        settle({ status: 'ready', engine, pdf: await engine.openPdf(file, controller.signal) });
      })
      .catch(() => settle({ status: 'failed' }));
    return () => controller.abort();
  }, [file, attempt]);

  const isCurrent = result?.file === file && result.attempt === attempt;
  return isCurrent ? result.state : { status: 'loading' };
}
