import { useEffect } from 'react';

const PRODUCT = 'Rúbrica';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    const full = `${title} · ${PRODUCT}`;
    document.title = full;
    return () => {
      // A remote unmounts after the next view has already named the page.
      if (document.title === full) document.title = PRODUCT;
    };
  }, [title]);
}
