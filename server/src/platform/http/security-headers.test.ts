import { allowStyles } from './security-headers';

function policyAt(url, walletConnectProjectId) {
  let policy;
  const reply = { request: { url }, header: (_name, value) => (policy = value) };
  const nonce = allowStyles(reply, { apis: {}, walletConnectProjectId });
  return policy.replace(nonce, '');
}

const STRICT = policyAt('/dashboard');

test('the usual policy allows no outside host and no inline style', () => {
  expect(STRICT).not.toMatch(/:\/\/|unsafe-inline|frame-src/);
});

test.each(['/advanced-signature/sign?token=a.b.c', '/components', '/components/'])(
  'only a project id widens the policy of %s, and never for scripts',
  (url) => {
    expect(policyAt(url)).toBe(STRICT);
    const widened = policyAt(url, 'project').split('; ');
    expect(widened.filter((directive) => !STRICT.split('; ').includes(directive))).toEqual([
      "style-src 'self' 'unsafe-inline'",
      "connect-src 'self' https://api.web3modal.org https://rpc.walletconnect.org wss://relay.walletconnect.com",
      'frame-src https://verify.walletconnect.org https://secure.walletconnect.org',
    ]);
  },
);

test.each(['/', '/dashboard?/components', '/components/x', '/advanced-signature/signed'])(
  'a project id leaves the policy of %s alone',
  (url) => expect(policyAt(url, 'project')).toBe(STRICT),
);
