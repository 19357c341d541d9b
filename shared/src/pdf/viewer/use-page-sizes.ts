import { useEffect, useMemo, useState } from 'react';
import type { PageSize } from '../../contracts';
import type { OpenedPdf } from '../engine/open-pdf';

const LETTER: PageSize = { width: 612, height: 792 };

interface Options {
  pdf?: OpenedPdf;
  pageCount?: number;
  /** Measuring every page waits for this, since it would hold back the first. */
  mayMeasure: boolean;
  onFailed: () => void;
}

/** The best sizes known so far: guessed from the count, then from the first pages, then measured. */
export function usePageSizes({ pdf, pageCount, mayMeasure, onFailed }: Options): PageSize[] | null {
  const [measured, setMeasured] = useState<{ pdf: OpenedPdf; pages: PageSize[] }>();
  const guessed = useMemo(
    () => (pageCount ? Array.from({ length: pageCount }, () => LETTER) : null),
    [pageCount],
  );

  useEffect(() => {
    if (!pdf || !mayMeasure) return;
    let isCurrent = true;
    pdf.measureAll().then(
      (pages) => isCurrent && setMeasured({ pdf, pages }),
      () => isCurrent && onFailed(),
    );
    return () => {
      isCurrent = false;
    };
  }, [pdf, mayMeasure, onFailed]);

  if (!pdf) return guessed;
  return measured?.pdf === pdf ? measured.pages : pdf.pages;
}
