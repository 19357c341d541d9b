import { isApiError, loadRegistry } from '@rubrica/shared/api';
import {
  CODE_RULES,
  type CodeSent,
  type InviteView,
  type TokenAnswer,
} from '@rubrica/shared/contracts';
import { client, TIME_LIMIT_MS } from './client';

/** What the link alone allows. */
export interface Invite {
  token: string;
  view: InviteView;
  sendsMail: boolean;
  /** Answers the seconds until another may be asked for. */
  requestCode: () => Promise<number>;
  /** Answers the signer's token. */
  verifyCode: (code: string) => Promise<string>;
}

export async function openInvite(token: string): Promise<Invite> {
  const options = { token, timeoutMs: TIME_LIMIT_MS };
  const { installation } = await loadRegistry();
  const view = await client.get<InviteView>('advanced-signature/document/signer/invite', options);

  async function requestCode(): Promise<number> {
    try {
      const sent = await client.post<CodeSent>('advanced-signature/sign/code', undefined, options);
      return sent.retryAfter;
    } catch (error) {
      // A code left moments ago, perhaps from another tab, and that one still works.
      if (!isApiError(error, 'code_cooldown')) throw error;
      return error.retryAfterSeconds ?? CODE_RULES.cooldownSeconds;
    }
  }

  async function verifyCode(code: string): Promise<string> {
    const path = 'advanced-signature/sign/code/verify';
    return (await client.post<TokenAnswer>(path, { code }, options)).token;
  }

  return { token, view, sendsMail: installation.sendsMail, requestCode, verifyCode };
}
