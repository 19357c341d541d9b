import { jest } from '@jest/globals';
import { EventEmitter } from 'node:events';
import { failureOf } from '../errors';
import { requestAccount, watchAccount } from './accounts';
import { connectorOf } from './discover';
import { ensureChain, SWITCH_LIMIT_MS } from './ensure-chain';

const ADDRESS = `0x${'ab'.repeat(20)}`;

function walletOn(chain: unknown, onSwitch: (move: () => void) => unknown) {
  const move = () => (chain = '0x1');
  return { request: async ({ method }) => (method === 'eth_chainId' ? chain : onSwitch(move)) };
}

async function outcomeOf(provider) {
  const outcome = ensureChain(provider, 1, () => {}).then(() => 'ready', failureOf);
  await jest.advanceTimersByTimeAsync(SWITCH_LIMIT_MS);
  return outcome;
}

describe('the chain', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  test.each(['0x1', '0x01', 1, '1'])('%p needs no switch', async (chain) => {
    const onSwitch = jest.fn();
    expect(await outcomeOf(walletOn(chain, onSwitch))).toBe('ready');
    expect(onSwitch).not.toHaveBeenCalled();
  });

  test('a wallet may answer before it has switched', async () => {
    expect(await outcomeOf(walletOn('0x89', (move) => void setTimeout(move, 500)))).toBe('ready');
  });

  test.each([
    ['never answers', () => new Promise(() => {}), 'wrong_chain', /a tiempo/],
    ['stays where it was', () => null, 'wrong_chain', /no cambió/],
    ['cannot switch', () => Promise.reject({ code: 4902 }), 'wrong_chain', /no cambió/],
    ['is told no', () => Promise.reject({ code: 4001 }), 'rejected', /rechazó/],
  ])('a wallet that %s', async (_name, onSwitch, code, message) => {
    expect(await outcomeOf(walletOn('0x89', onSwitch))).toEqual({
      code,
      message: expect.stringMatching(message),
    });
  });
});

test.each([[[]], [null], [['<b>']]])('%p is no account', async (answer) => {
  await expect(requestAccount({ request: async () => answer })).rejects.toThrow(/ninguna cuenta/);
});

test('follows the account until it is stopped, and overlooks a lost node', () => {
  const provider = Object.assign(new EventEmitter(), { request: async () => null });
  const seen: unknown[] = [];
  const stop = watchAccount(provider, (address) => seen.push(address));
  provider.emit('accountsChanged', [ADDRESS]);
  provider.emit('disconnect', { code: 1013 });
  provider.emit('disconnect', { code: 4900 });
  stop();
  provider.emit('accountsChanged', [ADDRESS]);
  expect(seen).toEqual([ADDRESS, null]);
});

test('an announcement needs a provider and a name, and loses a remote icon', () => {
  const provider = { request: async () => null };
  expect(connectorOf(null)).toBeNull();
  expect(connectorOf({ info: { name: 'A' }, provider: {} })).toBeNull();
  expect(connectorOf({ info: { name: {} }, provider })).toBeNull();
  const info = { name: 'A', icon: 'https://wallet.test/icon.png' };
  expect(connectorOf({ info, provider })).toEqual({ name: 'A', provider });
});

test.each([
  [{ code: 4001 }, 'El usuario rechazó la solicitud'],
  [new Error('User denied message signature.'), 'El usuario rechazó la solicitud'],
  [{ code: -32601, message: 'Not found' }, 'Error con el proveedor, intente con otro navegador'],
  ['eth_signTypedData_v4 failed', 'Error con el proveedor, intente con otro navegador'],
  [undefined, 'Error con el proveedor, intente con otro navegador'],
  [new Error('Ledger is locked'), 'Ledger is locked'],
])('the failure %p reads "%s"', (error, message) => {
  expect(failureOf(error).message).toBe(message);
});
