import { ChakraProvider } from '@chakra-ui/react';
import createCache, { type EmotionCache } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import { applyTheme, useTheme } from '../../theme';
import { declareFonts } from './fonts';
import { system } from './system';

let cache: EmotionCache | undefined;

function prepareDocument(): EmotionCache {
  declareFonts();
  applyTheme(useTheme.getState().theme);
  const nonce = document.querySelector<HTMLMetaElement>('meta[name="csp-nonce"]')?.content;
  return createCache({ key: 'rubrica', nonce });
}

/** Goes at the top of every React root. All roots of a page share one style cache. */
export function UiProvider({ children }: { children: ReactNode }): ReactElement {
  cache ??= prepareDocument();
  return (
    <CacheProvider value={cache}>
      <ChakraProvider value={system}>{children}</ChakraProvider>
    </CacheProvider>
  );
}
