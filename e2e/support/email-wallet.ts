import type { Route } from '@playwright/test';
import { accountAt, type StandInWallet } from './wallet';

export const EMAIL_CODE = '135790';

/** It hands the page's messages to the test, and shows a button for those that need approval. */
const FRAME = `<body style="background: white"><button hidden>Approve</button><script>
  const button = document.querySelector('button');
  addEventListener('message', async ({ data }) => {
    if (data.type === '@w3m-app/RPC_REQUEST') {
      button.hidden = false;
      await new Promise((resolve) => (button.onclick = resolve));
      button.hidden = true;
    }
    const answer = await fetch('/answer', { method: 'POST', body: JSON.stringify(data) });
    parent.postMessage(await answer.json(), '*');
  });
</script>`;

/** The e-mail wallet's secure frame, after the message schemas in @web3modal/wallet. */
export class StandInEmailWallet {
  /** Like the real frame's session, it outlives a reload of the page. */
  isLoggedIn = false;
  private email = '';

  constructor(readonly wallet: StandInWallet) {
    wallet.account = accountAt(5);
  }

  async serve(route: Route) {
    const request = route.request();
    if (request.method() === 'GET') return route.fulfill({ contentType: 'text/html', body: FRAME });
    const { id, type, payload } = request.postDataJSON();
    const name = type.replace('@w3m-app/', '');
    const json = await this.answer(name, payload).then(
      (answer) => ({ id, type: `@w3m-frame/${name}_SUCCESS`, payload: answer }),
      ({ message }) => ({ id, type: `@w3m-frame/${name}_ERROR`, payload: { message } }),
    );
    return route.fulfill({ json });
  }

  private async answer(name: string, payload) {
    const { wallet, email } = this;
    switch (name) {
      case 'IS_CONNECTED':
        return { isConnected: this.isLoggedIn };
      case 'CONNECT_EMAIL':
        this.email = payload.email;
        return { action: 'VERIFY_OTP' };
      case 'CONNECT_OTP':
        if (payload.otp !== EMAIL_CODE) throw new Error('Invalid code');
        this.isLoggedIn = true;
        return undefined;
      case 'SIGN_OUT':
        this.isLoggedIn = false;
        return undefined;
      case 'GET_USER': {
        const { chainId, account } = wallet;
        return { email, address: account.address, chainId, preferredAccountType: 'eoa' };
      }
      case 'GET_SMART_ACCOUNT_ENABLED_NETWORKS':
        return { smartAccountEnabledNetworks: [] };
      case 'SWITCH_NETWORK':
        wallet.chainId = payload.chainId;
        return payload;
      case 'RPC_REQUEST': {
        const answer = await wallet.answer(payload.method, payload.params);
        if ('error' in answer) throw new Error(answer.error.message);
        return answer.result;
      }
      case 'SYNC_THEME':
      case 'SYNC_DAPP_DATA':
        return undefined;
      default:
        throw new Error(`The stand-in frame has no ${name}.`);
    }
  }
}
