import { allowPage } from './security-headers';

function policyAt(url, walletConnectProjectId) {
  let policy;
  const reply = { request: { url }, headers: (all) => (policy = all['content-security-policy']) };
  const nonce = allowPage(reply, { apis: {}, walletConnectProjectId });
  return policy.replace(nonce, '');
}

const STRICT = policyAt('/dashboard');

test('the usual policy allows no outside host and no inline style', () => {
  expect(STRICT).not.toMatch(/:\/\/|unsafe-inline|frame-src/);
});

test.each([
  ['/advanced-signature/sign?token=a.b.c', "'self' "],
  ['/components', ''],
  ['/components/', ''],
])(
  'only a project id opens the policy of %s to other hosts, and never for scripts',
  (url, ownFrames) => {
    const added = (policy) => policy.split('; ').filter((one) => !STRICT.split('; ').includes(one));
    expect(added(policyAt(url))).toEqual(ownFrames ? ["frame-src 'self'"] : []);
    expect(added(policyAt(url, 'project'))).toEqual([
      "style-src 'self' 'unsafe-inline'",
      "connect-src 'self' https://api.web3modal.org https://rpc.walletconnect.org wss://relay.walletconnect.com",
      `frame-src ${ownFrames}https://verify.walletconnect.org https://secure.walletconnect.org`,
    ]);
  },
);

test.each(['/', '/dashboard?/components', '/components/x', '/advanced-signature/signed'])(
  'a project id leaves the policy of %s alone',
  (url) => expect(policyAt(url, 'project')).toBe(STRICT),
);
