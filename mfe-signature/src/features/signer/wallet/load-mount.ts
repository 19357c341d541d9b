import type { MountWallet } from './seam';

const TIME_LIMIT_MS = 60_000;

async function download(): Promise<MountWallet> {
  const { downloadMount } = await import(/* webpackChunkName: "wallet-loader" */ './federation');
  return downloadMount();
}

/** Downloads the federation runtime and then the wallet, or gives up. */
export function loadMount(): Promise<MountWallet> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The wallet took too long.')), TIME_LIMIT_MS);
    void download()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
