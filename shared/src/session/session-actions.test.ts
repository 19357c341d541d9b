import { waitFor } from '@testing-library/react';
import { COMPANY, ok, refusal, tokenFor, USER, serveStubApi } from '../../test';
import { identityApi, queryClient } from '../api';
import { login, logout, restoreSession, startSession, useSession } from '.';

const api = serveStubApi();
const KEY = 'rubrica-credentials';
const CREDENTIALS = { email: USER.email, password: 'una contraseña' };
const TOKEN = tokenFor();

const brandColor = () => document.documentElement.style.getPropertyValue('--rubrica-primary-600');

function anotherTabWrites(value: string | null) {
  if (value === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, value);
  window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

beforeAll(startSession);
beforeEach(() => {
  anotherTabWrites(null);
  useSession.setState(useSession.getInitialState());
  api.on('POST /identity/user/login', ok({ token: TOKEN }));
  api.on('POST /identity/user/refresh', ok({ token: TOKEN }));
  api.on('POST /identity/user/logout', ok('Sesión cerrada'));
  api.on('GET /identity/user/me', ok(USER));
  api.on('GET /identity/company/', ok(COMPANY));
});

test('a first visit asks the server nothing', async () => {
  await restoreSession();
  expect(useSession.getState()).toMatchObject({ status: 'loaded', user: null, ending: null });
  expect(api.calls).toEqual([]);
});

test('login loads the company and its colours, and stores no secret', async () => {
  await login(CREDENTIALS);
  expect(useSession.getState()).toMatchObject({ user: USER, company: COMPANY });
  expect(brandColor()).toBe(COMPANY.settings.primary_color);
  expect(Object.keys(localStorage)).toEqual([KEY]);
  expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual({
    savedAt: expect.any(Number),
  });
});

test('a user with no company is not sent to fetch one', async () => {
  api.on('GET /identity/user/me', ok({ ...USER, hasCompany: false }));
  await login(CREDENTIALS);
  expect(useSession.getState()).toMatchObject({ user: { id: USER.id }, company: null });
  expect(api.routesCalled()).not.toContain('GET /identity/company/');
});

test('logout forgets the user, the cache and the colours', async () => {
  await login(CREDENTIALS);
  queryClient.setQueryData(['documents'], ['secret']);
  await logout();
  expect(useSession.getState()).toMatchObject({ user: null, company: null, ending: 'logout' });
  expect(queryClient.getQueryData(['documents'])).toBeUndefined();
  expect([localStorage.length, brandColor()]).toEqual([0, '#6847a2']);
});

test('logout leaves this browser even when the server fails', async () => {
  await login(CREDENTIALS);
  api.on('POST /identity/user/logout', refusal('unavailable'));
  await expect(logout()).rejects.toMatchObject({ code: 'unavailable' });
  expect([useSession.getState().user, localStorage.length]).toEqual([null, 0]);
});

test('a server that cannot answer logs nobody out', async () => {
  localStorage.setItem(KEY, '{}');
  api.on('POST /identity/user/refresh', refusal('unavailable'));
  await restoreSession();
  expect(useSession.getState()).toMatchObject({ status: 'idle', failure: { code: 'unavailable' } });

  api.on('POST /identity/user/refresh', ok({ token: TOKEN }));
  await restoreSession();
  expect(useSession.getState()).toMatchObject({ status: 'loaded', user: USER, failure: null });
});

test('a login whose profile does not arrive is finished by a retry, not by typing again', async () => {
  await restoreSession();
  api.on('GET /identity/user/me', refusal('unavailable'));
  await login(CREDENTIALS);
  expect(useSession.getState()).toMatchObject({ status: 'idle', failure: { code: 'unavailable' } });

  api.on('GET /identity/user/me', ok(USER));
  await restoreSession();
  expect(useSession.getState().user).toEqual(USER);
});

test('a session that the server has ended is cleared', async () => {
  await login(CREDENTIALS);
  api.on('GET /identity/company/keys', refusal('token_invalid'));
  api.on('POST /identity/user/refresh', refusal('token_expired'));
  await expect(identityApi.get('company/keys')).rejects.toMatchObject({ status: 401 });
  expect(useSession.getState()).toMatchObject({ user: null, ending: 'expiry' });
  expect(localStorage).toHaveLength(0);
});

test("another tab's login as someone else, and its logout, reach this one", async () => {
  await login(CREDENTIALS);
  queryClient.setQueryData(['documents'], ['of the first user']);
  api.on('GET /identity/user/me', ok({ ...USER, id: 'user-2' }));

  anotherTabWrites('{"savedAt":2}');
  await waitFor(() => expect(useSession.getState().user?.id).toBe('user-2'));
  expect(queryClient.getQueryData(['documents'])).toBeUndefined();

  anotherTabWrites(null);
  expect(useSession.getState().user).toBeNull();
});
