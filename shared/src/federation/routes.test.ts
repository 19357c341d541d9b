import { registryWith } from '../../test';
import { findRoute } from './routes';

const remote = (name: string, routes: object[]) => ({
  name,
  routes: routes.map((route) => ({ layout: 'company', access: 'company', ...route })),
});

const registry = registryWith({
  flags: { on: true },
  remotes: [
    remote('a', [{ path: '/' }, { path: '/templates/:id' }, { path: '/docs/*' }]),
    remote('b', [
      { path: '/templates/create' },
      { path: '/wanted', flag: 'on' },
      { path: '/unwanted', flag: 'off' },
      { path: '/vetoed', unlessFlag: 'on' },
    ]),
  ],
});

test.each([
  ['/', 'a'],
  ['/templates/7', 'a'],
  ['/templates/create', 'b'],
  ['/templates/create/', 'b'],
  ['/docs', 'a'],
  ['/docs/api/errors', 'a'],
  ['/wanted', 'b'],
  ['/unwanted', undefined],
  ['/vetoed', undefined],
  ['/templates/7/more', undefined],
])('%s belongs to %s', (pathname, owner) => {
  expect(findRoute(pathname, registry)?.remote.name).toBe(owner);
});
