import type { RemoteDefinition } from '@rubrica/shared/federation';

const BLOCKS = ['M3 3h18v7H3z', 'M3 14h9v7H3z', 'M16 14h5v7h-5z'];

export const definition = {
  name: 'mfe-templates',
  contract: '^1.0.0',
  routes: [
    { path: '/pdf-signer/new', layout: 'company', access: 'company' },
    { path: '/pdf-signer/filler/:id', layout: 'company', access: 'company' },
    { path: '/templates/bulk', layout: 'company', access: 'company' },
    { path: '/templates/bulk/new', layout: 'company', access: 'company' },
    { path: '/templates/bulk/:id', layout: 'company', access: 'company' },
    { path: '/templates', layout: 'company', access: 'company' },
    { path: '/templates/create', layout: 'company', access: 'company' },
    { path: '/templates/:id', layout: 'company', access: 'company' },
  ],
  nav: [
    { label: 'Templates', path: '/templates', icon: BLOCKS, section: 'Firma Digital', order: 120 },
  ],
  pages: [],
} as const satisfies RemoteDefinition;
