import type { SignedIn, SignInInput, SignInNonce } from '@rubrica/shared/contracts';
import { fieldOf, messageOf, WalletError } from '../errors';

declare const __webpack_public_path__: string;

const LIMIT_MS = 20_000;
const UNREACHABLE = 'No pudimos comprobar tu wallet. Revisa tu conexión e intenta de nuevo.';

/** Calls the installation that served the container, which on a partner's page is another origin. */
async function post<Payload>(path: string, input?: SignInInput): Promise<Payload> {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), LIMIT_MS);
  const answer: unknown = await fetch(new URL(path, __webpack_public_path__), {
    method: 'POST',
    credentials: 'omit',
    // Under a page's `no-referrer`, some browsers would send `Origin: null`.
    referrerPolicy: 'origin',
    signal: limit.signal,
    ...(input && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) }),
  })
    .then((response) => response.json())
    .catch(() => null);
  const payload = fieldOf(answer, 'payload');
  if (fieldOf(answer, 'status') === true) return payload as Payload;
  throw new WalletError('sign_in_failed', messageOf(payload, UNREACHABLE));
}

export function requestNonce(): Promise<SignInNonce> {
  return post('/api/contracts/wallet/sign-in/nonce');
}

export function checkSignIn(input: SignInInput): Promise<SignedIn> {
  return post('/api/contracts/wallet/sign-in', input);
}
