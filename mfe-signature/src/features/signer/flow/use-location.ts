import { useRef, useState } from 'react';
import type { SignerLocation } from '@rubrica/shared/contracts';

const REFUSED: SignerLocation = { withheld: 'refused' };
const UNAVAILABLE: SignerLocation = { withheld: 'unavailable' };
/** How long signing waits for a position, or for an answer to the browser's prompt. */
const PATIENCE_MS = 2000;

export type LocationStatus = 'off' | 'asking' | 'found' | 'missing';

export interface LocationChoice {
  status: LocationStatus;
  choose: (isShared: boolean) => void;
  /** The position, or why there is none. It never rejects. */
  settle: () => Promise<SignerLocation>;
}

function locate(): Promise<SignerLocation> {
  return new Promise((resolve) => {
    if (!navigator.geolocation) return resolve(UNAVAILABLE);
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude, accuracy } }) => resolve({ latitude, longitude, accuracy }),
      (error) => resolve(error.code === error.PERMISSION_DENIED ? REFUSED : UNAVAILABLE),
      { timeout: 15_000, maximumAge: 60_000 },
    );
  });
}

/** The browser is asked only after the signer opts in. */
export function useLocation(): LocationChoice {
  const [status, setStatus] = useState<LocationStatus>('off');
  const request = useRef<Promise<SignerLocation>>(null);

  const choose = (isShared: boolean): void => {
    const asked = isShared ? locate() : null;
    request.current = asked;
    setStatus(asked ? 'asking' : 'off');
    void asked?.then((location) => {
      if (request.current === asked) setStatus('withheld' in location ? 'missing' : 'found');
    });
  };

  const settle = (): Promise<SignerLocation> =>
    new Promise((resolve) => {
      if (!request.current) return resolve(REFUSED);
      void request.current.then(resolve);
      setTimeout(() => resolve(UNAVAILABLE), PATIENCE_MS);
    });

  return { status, choose, settle };
}
