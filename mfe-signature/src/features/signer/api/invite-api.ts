import { isApiError, loadRegistry } from '@rubrica/shared/api';
import type { CodeSent, InviteView, SignerEntry } from '@rubrica/shared/contracts';
import { askForCode, type CodeAsked } from './ask-for-code';
import { client, TIME_LIMIT_MS } from './client';

/** What the link alone allows. */
export interface Invite {
  token: string;
  view: InviteView;
  requestCode: () => Promise<CodeAsked>;
  verifyCode: (code: string) => Promise<SignerEntry>;
}

async function readView(token: string): Promise<InviteView> {
  await loadRegistry();
  return client.get('advanced-signature/document/signer/invite', {
    token,
    timeoutMs: TIME_LIMIT_MS,
  });
}

const askedEarly = new Map<string, Promise<InviteView>>();

/** Sends the first screen's request, so that a slow phone renders while it travels. It never rejects. */
export async function askEarly(token: string): Promise<void> {
  const view = readView(token);
  // `openInvite` reports a failure.
  view.catch(() => {});
  askedEarly.set(token, view);
  await Promise.race([
    loadRegistry().catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, 100)),
  ]);
  await new Promise((resolve) => setTimeout(resolve));
}

/** `onWithdrawn` hears that the link has ended since it was opened. */
export async function openInvite(token: string, onWithdrawn: () => void): Promise<Invite> {
  const options = { token, timeoutMs: TIME_LIMIT_MS };
  const early = askedEarly.get(token);
  askedEarly.clear();
  const view = await (early ?? readView(token));

  async function post<Payload>(path: string, body?: unknown): Promise<Payload> {
    try {
      return await client.post<Payload>(`advanced-signature/${path}`, body, options);
    } catch (error) {
      if (isApiError(error, 'invite_invalid')) onWithdrawn();
      throw error;
    }
  }

  return {
    token,
    view,
    requestCode: () => askForCode(() => post<CodeSent>('sign/code')),
    verifyCode: (code) => post('sign/code/verify', { code }),
  };
}
