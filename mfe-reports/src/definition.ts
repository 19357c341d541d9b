import type { RemoteDefinition } from '@rubrica/shared/federation';

export const definition = {
  name: 'mfe-reports',
  contract: '^1.0.0',
  routes: [],
  nav: [],
  pages: [],
} as const satisfies RemoteDefinition;
