import { clientError, fetchWithin } from '@rubrica/shared/api';
import type { Registry } from '@rubrica/shared/contracts';

const TIME_LIMIT_MS = 10_000;

/** The registry as it is now. `getRegistry` answers it as it was when the page loaded. */
export async function fetchRegistry(): Promise<Registry> {
  const response = await fetchWithin('/registry.json', TIME_LIMIT_MS, { cache: 'no-cache' });
  if (!response.ok) throw clientError('invalid_response', response.status);
  return (await response.json()) as Registry;
}

export function listsWallet({ remotes }: Registry): boolean {
  return remotes.some(({ name }) => name === 'mfe-wallet');
}
