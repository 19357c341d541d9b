import type { RemoteDefinition } from '@rubrica/shared/federation';

export const definition = {
  name: 'mfe-templates',
  contract: '^1.0.0',
  routes: [],
  nav: [],
  pages: [],
} as const satisfies RemoteDefinition;
