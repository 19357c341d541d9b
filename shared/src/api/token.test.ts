import fc from 'fast-check';
import { tokenFor } from '../../test';
import { checkToken, decodeToken } from './token';

const NOW = 1_800_000_000;

test.each([
  ['120 s left', { exp: NOW + 120 }, 'valid'],
  ['119 s left', { exp: NOW + 119 }, 'Token expired'],
  ['exp is a string', { exp: String(NOW + 900) }, 'Invalid token'],
  ['id is a number', { exp: NOW + 900, id: 7 }, 'Invalid token'],
])('%s', (_, claims, verdict) => {
  expect(checkToken(tokenFor(claims), NOW * 1000)).toBe(verdict);
});

test.each(['', 'abc', 'a.b.c', `a.${btoa('null')}.c`, `a.${btoa('[]')}.c`])(
  '%j is no token',
  (token) => {
    expect(decodeToken(token)).toBeNull();
    expect(checkToken(token)).toBe('Invalid token');
  },
);

test('any text in a claim survives decoding', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (id) => decodeToken(tokenFor({ id }))?.id === id),
    { seed: 1 },
  );
});
