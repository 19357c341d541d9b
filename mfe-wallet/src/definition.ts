import type { RemoteDefinition } from '@rubrica/shared/federation';

export const definition = {
  name: 'mfe-wallet',
  contract: '^1.0.0',
  routes: [{ path: '/components', layout: 'company', access: 'company' }],
  nav: [],
  pages: [],
} as const satisfies RemoteDefinition;
