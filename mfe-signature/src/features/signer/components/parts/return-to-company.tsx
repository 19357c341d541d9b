import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useWhileVisible } from '../../flow/use-while-visible';
import { Button } from './button';

const SECONDS = 10;

interface ReturnToCompanyProps {
  url: string;
  company: string;
  /** False leaves only the button. */
  isAutomatic: boolean;
}

/** Counts down only while the page is in view. */
export function ReturnToCompany({ url, company, isAutomatic }: ReturnToCompanyProps): ReactElement {
  const [left, setLeft] = useState(SECONDS);
  const [isStopped, setStopped] = useState(!isAutomatic);
  const link = useRef<HTMLAnchorElement>(null);

  useWhileVisible(() => setLeft(left - 1), isStopped || left === 0 ? null : 1000);

  useEffect(() => {
    if (left === 0) window.location.assign(url);
  }, [left, url]);

  // Whoever presses anything else, such as a download, is not done here.
  useEffect(() => {
    const stop = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('main :is(a, button)')) setStopped(true);
    };
    document.addEventListener('click', stop);
    return () => document.removeEventListener('click', stop);
  }, []);

  const stay = (): void => {
    setStopped(true);
    link.current?.focus();
  };

  return (
    <div className="returning">
      {!isStopped && (
        <p className="small">
          <span role="status">Te llevaremos de vuelta a {new URL(url).host}</span>{' '}
          <span role="timer">en {left} s</span>
        </p>
      )}
      <a ref={link} className="button primary" href={url}>
        Volver a {company}
      </a>
      {!isStopped && (
        <Button variant="text" onClick={stay}>
          Quedarme aquí
        </Button>
      )}
    </div>
  );
}
