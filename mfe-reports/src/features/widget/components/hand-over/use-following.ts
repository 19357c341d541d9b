import { useEffect } from 'react';
import { useWidget } from '../../flow/widget-context';

const ASK_EVERY_MS = 2000;

/** Keeps asking where the person is, one request at a time. */
export function useFollowing(): void {
  const { refresh } = useWidget();

  useEffect(() => {
    let isLeft = false;
    let timer = setTimeout(ask, ASK_EVERY_MS);
    function ask(): void {
      void refresh().then(() => {
        if (!isLeft) timer = setTimeout(ask, ASK_EVERY_MS);
      });
    }
    return () => {
      isLeft = true;
      clearTimeout(timer);
    };
  }, [refresh]);
}
