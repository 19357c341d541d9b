import { COMPANY, registryWith, USER } from '@rubrica/shared/test';
import { currentPathOf, navigationOf } from './navigation';

const nav = [
  { label: 'Expedientes', path: '/sign/cases', section: 'Firma', order: 110 },
  { label: 'Firma', path: '/sign', section: 'Firma', order: 100 },
  { label: 'Ajustes', path: '/settings', order: 40 },
  { label: 'Facturación', path: '/billing', order: 30, unlessFlag: 'customLabels' },
  { label: 'Sin ruta', path: '/nowhere', order: 20 },
];
const routes = [
  { path: '/sign/*', access: 'company' },
  { path: '/billing', access: 'company' },
  { path: '/settings', access: 'user' },
];
const admin = { status: 'loaded', user: USER, company: COMPANY };

const sectionsFor = (session, flags = {}) =>
  navigationOf(registryWith({ flags, remotes: [{ nav, routes }] }), session);
const labelsOf = (sections) => sections.map(({ entries }) => entries.map(({ label }) => label));

test('entries are ordered and grouped, and one with no route is dropped', () => {
  expect(labelsOf(sectionsFor(admin))).toEqual([
    ['Dashboard', 'Facturación', 'Ajustes'],
    ['Firma', 'Expedientes'],
  ]);
});

test('a flag hides its entry', () => {
  expect(labelsOf(sectionsFor(admin, { customLabels: true }))[0]).toEqual(['Dashboard', 'Ajustes']);
});

test('before the company exists, only what opens is listed', () => {
  expect(labelsOf(sectionsFor({ ...admin, company: null }))).toEqual([['Ajustes']]);
});

test.each([
  ['/sign/details/7', '/sign'],
  ['/sign/cases/7', '/sign/cases'],
  ['/signatures', undefined],
])('%s highlights %s', (pathname, path) => {
  expect(currentPathOf(sectionsFor(admin), pathname)).toBe(path);
});

test("a list's entry is also that of the pages beside it", () => {
  const entries = [{ path: '/sign' }, { path: '/sign/cases/list' }];
  expect(currentPathOf([{ entries }], '/sign/cases/details/7')).toBe('/sign/cases/list');
});
