import { COMPANY, USER } from '@rubrica/shared/test';
import { redirectFor } from './redirect-for';

const visitor = { status: 'loaded', user: null, company: null, failure: null, ending: null };
const SESSIONS = {
  visitor,
  newcomer: { ...visitor, user: USER },
  admin: { ...visitor, user: USER, company: COMPANY },
};
const PLACE = { pathname: '/company2', search: '?section=keys', hash: '', state: null };

test.each([
  ['visitor', 'public', undefined],
  ['visitor', 'guest', undefined],
  ['visitor', 'user', '/'],
  ['visitor', 'company', '/'],
  ['newcomer', 'public', undefined],
  ['newcomer', 'guest', '/company2'],
  ['newcomer', 'user', undefined],
  ['newcomer', 'company', '/company2'],
  ['admin', 'public', undefined],
  ['admin', 'guest', '/dashboard'],
  ['admin', 'user', undefined],
  ['admin', 'company', undefined],
])('a %s on a %s route goes to %s', (who, access, to) => {
  expect(redirectFor(access, SESSIONS[who], PLACE)?.to).toBe(to);
});

test('login returns to the page that was wanted', () => {
  const { state } = redirectFor('company', visitor, PLACE)!;
  const loginPage = { pathname: '/', search: '', hash: '', state };
  expect(redirectFor('guest', SESSIONS.admin, loginPage)).toEqual({ to: '/company2?section=keys' });
});

test('a logout leaves no page for the next person', () => {
  expect(redirectFor('company', { ...visitor, ending: 'logout' }, PLACE)).toEqual({ to: '/' });
});
