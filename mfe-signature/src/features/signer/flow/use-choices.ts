import { useState } from 'react';
import type { SignerView, SigningOptions } from '@rubrica/shared/contracts';
import { useLocation, type LocationChoice } from './use-location';

/** What a signer is asked beside the consent, however they sign. */
export interface Choices {
  /** Null where it is not offered. */
  allPages: { isWanted: boolean; choose: (isWanted: boolean) => void } | null;
  location: LocationChoice;
  settle: () => Promise<Pick<SigningOptions, 'signInAllPages' | 'geolocation'>>;
}

export function useChoices({ signer, document }: SignerView): Choices {
  const [isWanted, choose] = useState(false);
  const location = useLocation();
  const offersAllPages = signer.canSignAllPages && document.pageCount > 1;
  return {
    allPages: offersAllPages ? { isWanted, choose } : null,
    location,
    settle: async () => ({
      signInAllPages: offersAllPages && isWanted,
      geolocation: await location.settle(),
    }),
  };
}
