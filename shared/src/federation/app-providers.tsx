import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { queryClient } from '../api';
import { UiProvider } from '../ui';

/**
 * Each application has its own router; single-spa's `popstate` events keep them in step.
 * Transitions are off because they would leave the old view under the new URL while code loads.
 */
export function AppProviders({ children }: { children: ReactNode }): ReactElement {
  return (
    <UiProvider>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter useTransitions={false}>{children}</BrowserRouter>
      </QueryClientProvider>
    </UiProvider>
  );
}
