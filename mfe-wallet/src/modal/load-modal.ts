import { LOAD_FAILED, WalletError } from '../errors';
import type { ConnectionModal } from './connection-modal';

let loading: Promise<ConnectionModal> | undefined;

async function load(projectId: string): Promise<ConnectionModal> {
  const { startModal } = await import(/* webpackChunkName: "modal" */ './start-modal');
  return startModal(projectId);
}

/** The library starts once for the life of a page, so the first project id stays. */
export function loadModal(projectId: string): Promise<ConnectionModal> {
  loading ??= load(projectId).catch((error: unknown) => {
    console.error('<rubrica-wallet>', error);
    loading = undefined;
    throw new WalletError('load_failed', LOAD_FAILED);
  });
  return loading;
}
