import type { RemoteDefinition } from '@rubrica/shared/federation';
import { PATHS } from './lib/paths';

const PEN_OVER_LINE = ['M4 21h16', 'M5 17l1-4L16 3l3 3L9 16z', 'M14 5l3 3'];

export const definition = {
  name: 'mfe-signature',
  contract: '^1.0.0',
  routes: [
    { path: PATHS.list, layout: 'company', access: 'company' },
    { path: PATHS.create, layout: 'company', access: 'company' },
    { path: PATHS.details, layout: 'company', access: 'company' },
    { path: PATHS.verify, layout: 'public', access: 'public' },
  ],
  nav: [
    {
      label: 'Firma Avanzada',
      path: PATHS.list,
      icon: PEN_OVER_LINE,
      section: 'Firma Digital',
      order: 100,
    },
  ],
  pages: [{ path: PATHS.sign, html: 'sign.html' }],
} as const satisfies RemoteDefinition;
