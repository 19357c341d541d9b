import { DEFAULT_PRIMARY } from '@rubrica/shared/contracts';
import { modalAccent } from './theme';

test.each([
  [{ primary: '#0a7d55', secondary: '#112233' }, '#0a7d55'],
  [{ primary: '#ffee00', secondary: '#112233' }, '#112233'],
  [{ primary: '#ffee00' }, DEFAULT_PRIMARY],
  [{ primary: 'red; } body { display: none' }, DEFAULT_PRIMARY],
  [undefined, DEFAULT_PRIMARY],
])('the modal takes from %j the accent %s', (theme, accent) => {
  expect(modalAccent(theme)).toBe(accent);
});
