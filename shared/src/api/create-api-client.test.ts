import { jest } from '@jest/globals';
import { ok, refusal, tokenFor, serveStubApi } from '../../test';
import { clientError } from './api-error';
import { createApiClient } from './create-api-client';
import { createTokenKeeper } from './token-keeper';

const api = serveStubApi();
const FRESH = tokenFor({ id: 'fresh' });

function clientWith(token: string, answer = async () => FRESH) {
  const refresh = jest.fn(answer);
  const onEnded = jest.fn();
  const tokens = createTokenKeeper({ token, refresh, onEnded });
  return { client: createApiClient({ api: 'contracts', tokens }), tokens, refresh, onEnded };
}

describe('answers', () => {
  const client = createApiClient({ api: 'contracts' });

  test('a success is its payload, and an empty POST claims no content type', async () => {
    api.on('POST /contracts/close', ok({ closed: true }));
    expect(await client.post('close')).toEqual({ closed: true });
    expect(api.calls[0].headers).not.toHaveProperty('content-type');
  });

  test('a refusal keeps its code, status, message and wait', async () => {
    api.on('POST /contracts/code', refusal('code_cooldown', { 'retry-after': '17' }));
    await expect(client.post('code')).rejects.toMatchObject({
      code: 'code_cooldown',
      status: 429,
      message: 'Espera 30 segundos antes de pedir otro código',
      retryAfterSeconds: 17,
    });
  });

  test('the one English refusal is read in Spanish', async () => {
    api.on('GET /contracts/all', refusal('company_missing'));
    await expect(client.get('all')).rejects.toThrow('Crea tu empresa para continuar');
  });

  test.each([200, 502])(
    "a proxy's page with status %d is neither a payload nor a file",
    async (status) => {
      api.on('GET /contracts/x', {
        status,
        body: '<h1>nginx</h1>',
        headers: { 'content-type': 'text/html' },
      });
      await expect(client.get('x')).rejects.toMatchObject({ code: 'invalid_response', status });
      await expect(client.getFile('x')).rejects.toMatchObject({ code: 'invalid_response', status });
    },
  );

  test('a file comes with its headers', async () => {
    const headers = { 'content-type': 'application/pdf', 'x-document-sha256': 'abc' };
    api.on('GET /contracts/file', { status: 200, body: '%PDF-1.7', headers });
    const { blob, header } = await client.getFile('file');
    expect([await blob.text(), header('X-Document-Sha256')]).toEqual(['%PDF-1.7', 'abc']);
  });

  test('a file route that answers JSON has failed, even with status 200', async () => {
    api.on('GET /contracts/file', {
      ...(refusal('document_not_found') as { body: string }),
      status: 200,
    });
    await expect(client.getFile('file')).rejects.toThrow('Documento no encontrado');
  });

  test('an aborted request says so', async () => {
    const controller = new AbortController();
    controller.abort();
    await expect(client.get('x', { signal: controller.signal })).rejects.toMatchObject({
      code: 'aborted',
    });
  });
});

describe('tokens', () => {
  const onlyFresh = ({ headers }) =>
    headers.authorization === `Bearer ${FRESH}` ? ok('yes') : refusal('token_expired');

  test('requests that find the token about to end share one refresh', async () => {
    api.on('GET /contracts/x', onlyFresh);
    const { client, refresh } = clientWith(tokenFor({}, 60));
    expect(await Promise.all([client.get('x'), client.get('x')])).toEqual(['yes', 'yes']);
    expect(refresh).toHaveBeenCalledTimes(1);
    expect(api.calls).toHaveLength(2);
  });

  test('requests that are refused share one refresh, and are sent again', async () => {
    api.on('GET /contracts/x', onlyFresh);
    const { client, refresh } = clientWith(tokenFor());
    expect(await Promise.all([client.get('x'), client.get('x')])).toEqual(['yes', 'yes']);
    expect(refresh).toHaveBeenCalledTimes(1);
  });

  test('a second 401 is the answer', async () => {
    api.on('GET /contracts/x', refusal('token_invalid'));
    await expect(clientWith(tokenFor()).client.get('x')).rejects.toMatchObject({ status: 401 });
    expect(api.calls).toHaveLength(2);
  });

  test('a network failure while refreshing ends nothing', async () => {
    api.on('GET /contracts/x', onlyFresh);
    const { client, refresh, onEnded } = clientWith(tokenFor({}, 60));
    refresh.mockRejectedValueOnce(clientError('network'));
    await expect(client.get('x')).rejects.toMatchObject({ code: 'network' });
    expect(await client.get('x')).toBe('yes');
    expect(onEnded).not.toHaveBeenCalled();
  });

  test('a refresh that lands after a logout is dropped', async () => {
    const { tokens } = clientWith(tokenFor({}, 60));
    const pending = tokens.get();
    tokens.set(null);
    await expect(pending).rejects.toMatchObject({ code: 'aborted' });
    await expect(tokens.get()).rejects.toMatchObject({
      code: 'token_not_set',
      cause: 'Token not set',
    });
  });

  test('a clock that runs fast does not lock its owner out', async () => {
    const seemsExpired = tokenFor({}, -3600);
    const { tokens } = clientWith(seemsExpired, async () => seemsExpired);
    expect(await tokens.get()).toBe(seemsExpired);
  });
});
