import { jwt } from '../test/views';
import { passFor, passState } from './tokens';

test.each([
  [7200, 'fresh'],
  [600, 'due'],
  [120, 'due'],
  [119, 'expired'],
])('a token with %i seconds left is %s', (seconds, state) => {
  expect(passState(passFor(jwt({ exp: 1000 + seconds }), 1_000_000), 1_000_000)).toBe(state);
});

test('a phone whose clock is a day ahead can still use a new token', () => {
  const now = 86_400_000;
  expect(passState(passFor(jwt({ iat: 0, exp: 7200 }), now), now)).toBe('fresh');
});

test('a token without a numeric end is never used', () => {
  expect(passState(passFor(jwt({ exp: '9999999999' }), 1), 1)).toBe('expired');
});
