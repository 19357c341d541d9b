import type { RemoteDefinition } from '@rubrica/shared/federation';

export const definition = {
  name: 'mfe-templates',
  contract: '^1.0.0',
  routes: [
    { path: '/pdf-signer/new', layout: 'company', access: 'company' },
    { path: '/pdf-signer/filler/:id', layout: 'company', access: 'company' },
    { path: '/templates/bulk', layout: 'company', access: 'company' },
    { path: '/templates/bulk/new', layout: 'company', access: 'company' },
    { path: '/templates/bulk/:id', layout: 'company', access: 'company' },
  ],
  nav: [],
  pages: [],
} as const satisfies RemoteDefinition;
