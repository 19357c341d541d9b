import { QueryClient } from '@tanstack/react-query';
import { isTransient } from './api-error';

export const queryClient = new QueryClient({
  defaultOptions: {
    // By default both would wait in silence while offline; an error with a retry says more.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && isTransient(error),
    },
    mutations: { networkMode: 'always' },
  },
});
